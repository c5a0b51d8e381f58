kind: choose
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx --replicas=5
  sleep 5
  kubectl uncordon node02
given: kubectl get deployment web
run: kubectl create pdb web --selector=app=web --min-available=50%
ask:
  output: kubectl get pdb web -o jsonpath='{.status.disruptionsAllowed}'
evidence: kubectl describe pdb web
options:
  one-at-a-time: "1"
  two: "2"
  three: "3"
answer: two
