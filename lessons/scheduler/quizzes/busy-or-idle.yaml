kind: nodes
setup: |
  kubectl apply -f manifests/db.yaml
  sleep 5
show: [manifests/web.yaml]
run: kubectl apply -f manifests/web.yaml
ask: { possibleNodes: web }
options:
  first-that-fits: [node01]
  either-worker: [node01, node02]
  any-node: [controlplane, node01, node02]
  emptier-worker: [node02]
answer: emptier-worker
