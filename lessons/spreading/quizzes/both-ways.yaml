kind: nodes
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl apply -f manifests/loner.yaml
  sleep 3
show: [manifests/loner.yaml]
given: |
  kubectl get nodes
  kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: kubectl run web --image=nginx -l app=web
ask: { possibleNodes: web }
options:
  beside-it: [node01]
  the-other-node: [node02]
  pending: [Pending]
answer: pending
