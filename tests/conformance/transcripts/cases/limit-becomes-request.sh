# A limit without a request is also the request, so a generous limit can leave a pod Pending.
# feature: Resources
pod() { kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec:
  containers: [{name: web, image: nginx, resources: $2}]
EOF
}
pod limit-only '{limits: {memory: 16Gi}}'
pod zero-request '{limits: {memory: 16Gi}, requests: {memory: 0}}'
sleep 6
kubectl get pods -o 'custom-columns=NAME:.metadata.name,PHASE:.status.phase,REQUEST:.spec.containers[0].resources.requests.memory'
kubectl get pod limit-only -o jsonpath='{.status.conditions[0].message}{"\n"}'
