kind: nodes
show: [manifests/intruder.yaml]
run: kubectl apply -f manifests/intruder.yaml
ask: { possibleNodes: intruder }
options:
  filtered-out: [Pending]
  sent-to-a-worker: [node01, node02]
  as-named: [controlplane]
answer: as-named
