kind: choose
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx --replicas=2
  sleep 3
  kubectl uncordon node02
given: kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: |
  kubectl drain node01 --ignore-daemonsets --timeout=60s
  kubectl uncordon node01
wait: 30
ask: { nodesOf: app=web }
options:
  return: [node01, node01]
  rebalance: [node01, node02]
  stay: [node02, node02]
answer: stay
