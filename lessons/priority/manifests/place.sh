# place NODE POD CLASS CPU: puts a pod straight on a node, so that a scenario's layout owes nothing to chance.
place() {
  kubectl apply -f - <<POD
apiVersion: v1
kind: Pod
metadata: { name: $2, labels: { app: $2 } }
spec:
  nodeName: $1
  priorityClassName: $3
  containers:
    - { name: app, image: nginx, resources: { requests: { cpu: $4 } } }
POD
}
