kind: nodes
cluster: bare
setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
given: kubectl get nodes -o custom-columns=NAME:.metadata.name,DISK:.metadata.labels.disk,GEN:.metadata.labels.gen
show: [manifests/picky.yaml]
run: kubectl apply -f manifests/picky.yaml
ask: { possibleNodes: picky }
options:
  selector-wins: [node01]
  affinity-wins: [node02]
  either: [node01, node02]
  both-must-hold: [Pending]
answer: both-must-hold
