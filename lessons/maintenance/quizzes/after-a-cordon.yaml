kind: nodes
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx
  sleep 3
  kubectl uncordon node02
given: kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: kubectl cordon node01
ask: { nodesOf: app=web }
options:
  stays: [node01]
  moves: [node02]
  pending: [Pending]
answer: stays
