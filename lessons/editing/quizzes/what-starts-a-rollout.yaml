kind: command
cluster: bare
setup: |
  kubectl create deployment shop --image=nginx --replicas=1
  sleep 3
ask:
  output: kubectl get replicasets -o name | wc -l
goal: "2"
options:
  scale: kubectl scale deployment shop --replicas=2
  label: kubectl label deployment shop version=2
  env: kubectl set env deployment shop VERSION=2
  delete-pods: kubectl delete pod -l app=shop
answer: env
evidence: kubectl get replicasets
