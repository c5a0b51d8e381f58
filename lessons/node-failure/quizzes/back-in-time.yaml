kind: nodes
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx
  sleep 5
  kubectl uncordon node02
  sleep 2
given: kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
run: |
  docker network disconnect kind node01
  sleep 200
  docker network connect kind node01
  sleep 200
ask: { nodesOf: app=web }
options:
  stays: [node01]
  moves: [node02]
  both: [node01, node02]
answer: stays
