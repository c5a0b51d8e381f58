kind: command
cluster: bare
setup: |
  kubectl create quota budget --hard=requests.cpu=2
  sleep 5
  kubectl create deployment web --image=nginx
  sleep 3
given: kubectl get deployment,pods
ask:
  output: grep -q 'must specify' clue.txt && echo found || echo nothing
goal: found
options:
  pods: kubectl describe pods > clue.txt
  scheduler: kubectl get events --field-selector reason=FailedScheduling > clue.txt
  replicaset: kubectl describe replicaset > clue.txt
  nodes: kubectl describe nodes > clue.txt
answer: replicaset
evidence: kubectl describe replicaset | grep FailedCreate | tail -1
