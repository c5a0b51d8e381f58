kind: nodes
cluster: bare
setup: |
  kubectl apply -f manifests/node04.yaml
  kubectl run cache --image=redis -l app=cache --overrides='{"spec":{"nodeName":"node01"}}'
  kubectl cordon node01
  sleep 8
show: [manifests/client.yaml]
given: |
  kubectl get nodes -L topology.kubernetes.io/zone
  kubectl get pods -l app=cache -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: kubectl apply -f manifests/client.yaml
ask: { possibleNodes: client }
options:
  same-node: [node01]
  pending: [Pending]
  any-open-node: [node02, node04]
  same-zone: [node04]
answer: same-zone
