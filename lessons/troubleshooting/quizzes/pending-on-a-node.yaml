kind: choose
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
run: |
  ssh node01 systemctl stop kubelet
  kubectl run web --image=nginx
ask:
  output: kubectl get pod web -o jsonpath='{.status.phase} {.spec.nodeName}'
options:
  no-node: Pending
  bound: Pending node01
  running: Running node01
answer: bound
evidence: kubectl get pod web -o wide
