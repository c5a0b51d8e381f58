kind: choose
cluster: bare
setup: kubectl apply -f manifests/classes.yaml
given: kubectl get priorityclass -o custom-columns=NAME:.metadata.name,VALUE:.value
show: [manifests/shop.yaml]
run: kubectl apply -f manifests/shop.yaml
ask:
  output: kubectl get deployments,pods -o jsonpath='{range .items[*]}{.kind}{.status.phase} {end}'
options:
  pending: Deployment PodPending
  priority-zero: Deployment PodRunning
  no-pod: Deployment
  no-deployment: ""
answer: no-pod
evidence: |
  kubectl get deployments,pods
  kubectl get events --field-selector reason=FailedCreate -o custom-columns=MESSAGE:.message
