kind: choose
cluster: bare
setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
given: kubectl get nodes -o custom-columns=NAME:.metadata.name,DISK:.metadata.labels.disk,GEN:.metadata.labels.gen
show: [manifests/search.yaml]
run: kubectl apply -f manifests/search.yaml
ask: { possibleNodes: search }
options:
  weight-100-wins: [node01]
  weights-add-up: [node02]
  weights-are-odds: [node01, node02]
  must-match-all: [Pending]
answer: weights-add-up
