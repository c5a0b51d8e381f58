kind: nodes
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  place node01 report low 4
  place node02 db high 4
  kubectl taint node node01 team=blue:NoSchedule
  sleep 3
given: |
  kubectl get pods -o custom-columns=POD:.metadata.name,PRIORITY:.spec.priority,CPU:..requests.cpu,NODE:.spec.nodeName --sort-by=.spec.nodeName
  kubectl describe node node01 | grep Taints
show: [manifests/checkout.yaml]
run: kubectl apply -f manifests/checkout.yaml
ask: { possibleNodes: checkout }
options:
  past-the-taint: [node01]
  evicts-an-equal: [node02]
  the-empty-node: [controlplane]
  waits: [Pending]
answer: waits
