kind: choose
cluster: bare
setup: |
  kubectl cordon node02
  kubectl create deployment shop --image=nginx --replicas=4
  sleep 5
given: kubectl describe deployment shop | grep -e ^Replicas -e ^RollingUpdate
run: |
  kubectl patch deployment shop -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"nvme"}}}}}'
ask:
  output: |
    echo "$(kubectl get pods | grep -c Running) running, $(kubectl get pods | grep -c Pending) pending"
options:
  all-down: 0 running, 4 pending
  none-lost: 4 running, 1 pending
  one-lost: 3 running, 2 pending
  refused: 4 running, 0 pending
answer: one-lost
evidence: kubectl get pods
