kind: choose
cluster: bare
setup: |
  kubectl apply -f manifests/spread.yaml
  kubectl scale deployment web --replicas=4
  sleep 5
given: kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: kubectl apply -f manifests/node03.yaml
wait: 60
ask: { nodesOf: app=web }
options:
  one-moves: [node01, node01, node02, node03]
  two-move: [node01, node02, node03, node03]
  nothing-moves: [node01, node01, node02, node02]
answer: nothing-moves
