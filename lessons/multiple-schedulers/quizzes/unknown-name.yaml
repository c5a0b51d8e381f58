kind: choose
cluster: bare
show: [manifests/batch.yaml]
run: kubectl apply -f manifests/batch.yaml
ask: { possibleNodes: batch }
options:
  refused: [Gone]
  falls-back: [node01, node02]
  waits: [Pending]
answer: waits
evidence: kubectl get pods
