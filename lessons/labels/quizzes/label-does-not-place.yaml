kind: nodes
setup: kubectl label node node02 disk=ssd
given: kubectl get nodes -L disk
show: [manifests/report.yaml]
run: kubectl apply -f manifests/report.yaml
ask: { possibleNodes: report }
options:
  same-label: [node02]
  either-worker: [node01, node02]
answer: either-worker
