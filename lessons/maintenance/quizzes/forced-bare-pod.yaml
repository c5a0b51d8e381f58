kind: nodes
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl run solo --image=nginx
  sleep 3
  kubectl uncordon node02
given: kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: kubectl drain node01 --ignore-daemonsets --force --timeout=60s
ask: { possibleNodes: solo }
options:
  moves: [node02]
  stays: [node01]
  waits: [Pending]
  gone: [Gone]
answer: gone
