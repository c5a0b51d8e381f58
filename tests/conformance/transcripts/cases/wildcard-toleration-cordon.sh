# A toleration for everything also tolerates a cordon.
# feature: Taints and tolerations
kubectl cordon node01
sleep 2
for name in plain tolerant; do
  [ $name = tolerant ] && tolerations='{operator: Exists}'
  kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $name}
spec:
  nodeSelector: {kubernetes.io/hostname: node01}
  tolerations: [$tolerations]
  containers: [{name: web, image: nginx}]
EOF
done
sleep 6
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName
kubectl get pod plain -o jsonpath='{.status.conditions[0].message}{"\n"}'
