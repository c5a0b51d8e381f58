# Requests reserve room and limits do not; quantities, and the three QoS classes.
# feature: Resources
pod() { kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec:
  nodeSelector: {kubernetes.io/hostname: node01}
  containers:
  - name: app
    image: nginx
    resources: $2
EOF
sleep 1
}
pod burstable '{requests: {memory: 1G}, limits: {memory: 2G}}'
pod guaranteed '{requests: {cpu: 1, memory: 1Gi}, limits: {cpu: 1000m, memory: 1024Mi}}'
pod best-effort '{}'
pod overcommitted '{requests: {cpu: 0.5, memory: 1.5Gi}, limits: {cpu: 16, memory: 64Gi}}'
pod millibytes '{requests: {memory: 400m}}'
pod too-much-cpu '{requests: {cpu: 2600m}}'
pod too-much-both '{requests: {cpu: 3, memory: 6Gi}}'
pod inverted '{requests: {memory: 2Gi}, limits: {memory: 1Gi}}'
pod typo '{requests: {memory: 1GB}}'
sleep 5
kubectl get pods -o 'custom-columns=NAME:.metadata.name,PHASE:.status.phase,QOS:.status.qosClass,CPU:.spec.containers[0].resources.requests.cpu,MEMORY:.spec.containers[0].resources.requests.memory'
kubectl get pod too-much-cpu too-much-both -o jsonpath='{range .items[*]}{.metadata.name}: {.status.conditions[0].message}{"\n"}{end}'
kubectl delete pod millibytes too-much-both
kubectl describe node node01 | grep -A 6 'Allocated resources'
kubectl delete pod overcommitted
sleep 15
kubectl get pods --field-selector=status.phase=Running -o name
