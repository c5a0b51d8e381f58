kind: choose
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl run web --image=nginx
  sleep 3
  kubectl uncordon node02
given: kubectl get pod web -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: kubectl taint node node01 team=blue:NoSchedule
ask: { possibleNodes: web }
options:
  evicted: [Gone]
  moves: [node02]
  stays: [node01]
  pending: [Pending]
answer: stays
