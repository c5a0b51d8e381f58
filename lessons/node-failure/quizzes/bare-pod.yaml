kind: nodes
setup: |
  kubectl cordon node02
  sleep 2
  kubectl run solo --image=nginx
  sleep 5
  kubectl uncordon node02
  sleep 2
given: kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
run: |
  docker network disconnect kind node01
  sleep 400
  docker network connect kind node01
  sleep 30
ask: { possibleNodes: solo }
options:
  returns-with-the-node: [node01]
  rescheduled: [node02]
  waits: [Pending]
  gone: [Gone]
answer: gone
evidence: kubectl get pods
