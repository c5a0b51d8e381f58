kind: choose
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx --replicas=3
  kubectl create pdb web --selector=app=web --max-unavailable=1
  sleep 5
given: |
  kubectl get nodes
  kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
  kubectl get pdb
run: kubectl drain node01 --ignore-daemonsets --timeout=10s
fails: true
ask: { nodesOf: app=web }
options:
  none-evicted: [node01, node01, node01]
  one-evicted: [node01, node01, Pending]
  all-evicted: [Pending, Pending, Pending]
answer: one-evicted
