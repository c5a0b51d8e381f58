kind: choose
cluster: bare
setup: |
  kubectl apply -f manifests/report.yaml
  sleep 3
given: kubectl describe node node02 | grep -A5 Allocated
run: kubectl create deployment web --image=nginx --replicas=2
ask: { nodesOf: app=web }
options:
  apart: [node01, node02]
  together: [node01, node01]
  one-waits: [node01, Pending]
answer: together
