kind: command
cluster: bare
setup: |
  kubectl create deployment db --image=redis
  sleep 3
ask:
  output: kubectl get pods -l app=db -o jsonpath='{.items[*].status.qosClass}'
goal: Guaranteed
options:
  requests-alone: kubectl set resources deploy db --requests=cpu=1,memory=1Gi
  memory-alone: kubectl set resources deploy db --requests=memory=1Gi --limits=memory=1Gi
  limits-alone: kubectl set resources deploy db --limits=cpu=1,memory=1Gi
  all-four: kubectl set resources deploy db --requests=cpu=1,memory=1G --limits=cpu=1,memory=1Gi
answer: limits-alone
