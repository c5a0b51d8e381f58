kind: nodes
cluster: bare
show: [manifests/hopeful.yaml]
run: kubectl apply -f manifests/hopeful.yaml
ask: { possibleNodes: hopeful }
options:
  too-large: [Pending]
  either-worker: [node01, node02]
  anywhere: [controlplane, node01, node02]
answer: either-worker
