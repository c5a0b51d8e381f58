# Two terms mean either; two expressions in one term mean both.
# feature: Node affinity
kubectl label node node01 disk=ssd
pod() { kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec:
  containers: [{name: web, image: nginx}]
  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [$2]}}}
EOF
}
ssd='{key: disk, operator: In, values: [ssd]}'
gpu='{key: gpu, operator: Exists}'
sleep 2
pod either "{matchExpressions: [$ssd]}, {matchExpressions: [$gpu]}"
pod both "{matchExpressions: [$ssd, $gpu]}"
pod empty-term '{}'
sleep 6
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName
