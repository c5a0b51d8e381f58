kind: choose
cluster: bare
setup: |
  kubectl create deployment api --image=nginx --replicas=0
  kubectl set resources deployment api --requests=memory=1Gi
  kubectl scale deployment api --replicas=3
  sleep 5
run: |
  kubectl create quota budget --hard=requests.memory=2Gi
  sleep 5
  kubectl scale deployment api --replicas=4
ask:
  output: kubectl get pods -o jsonpath='{range .items[*]}{.status.phase}{"\n"}{end}' | sort | xargs
options:
  cut-to-two: Running Running
  three-run: Running Running Running
  one-pending: Pending Running Running Running
  all-run: Running Running Running Running
answer: three-run
evidence: |
  kubectl get deployment api
  kubectl get quota budget
  kubectl describe replicaset | grep -o -m1 'exceeded quota.*'
