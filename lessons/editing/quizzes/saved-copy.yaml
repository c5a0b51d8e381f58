kind: nodes
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl run web --image=nginx
  sleep 3
  kubectl uncordon node02
given: kubectl get pod web -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: |
  kubectl taint node node01 repair:NoSchedule
  kubectl get pod web -o yaml > web.yaml
  kubectl replace --force -f web.yaml
ask: { possibleNodes: web }
options:
  the-free-node: [node02]
  the-same-node: [node01]
  either-worker: [node01, node02]
  pending: [Pending]
answer: the-same-node
