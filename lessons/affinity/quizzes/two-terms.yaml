kind: nodes
cluster: bare
setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
given: kubectl get nodes -o custom-columns=NAME:.metadata.name,DISK:.metadata.labels.disk,GEN:.metadata.labels.gen
show: [manifests/report.yaml]
run: kubectl apply -f manifests/report.yaml
ask: { possibleNodes: report }
options:
  terms-are-anded: [Pending]
  first-term-wins: [node02]
  either-term: [node01, node02]
answer: either-term
