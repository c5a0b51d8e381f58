kind: nodes
cluster: bare
setup: |
  kubectl apply -f manifests/node03.yaml
  kubectl run web-1 --image=nginx -l app=web --overrides='{"spec":{"nodeName":"node01"}}'
  kubectl run web-2 --image=nginx -l app=web --overrides='{"spec":{"nodeName":"node02"}}'
  sleep 8
  docker network disconnect kind node03
  sleep 70
show: [manifests/next.yaml]
given: |
  kubectl get nodes -L topology.kubernetes.io/zone
  kubectl get pods -l app=web -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: kubectl apply -f manifests/next.yaml
ask: { possibleNodes: next }
options:
  a-live-zone: [node01, node02]
  the-dead-zone: [node03]
  pending: [Pending]
answer: pending
