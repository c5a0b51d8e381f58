kind: nodes
cluster: bare
setup: kubectl taint node node01 team=blue:NoSchedule
given: kubectl describe nodes | grep -e ^Name -e ^Taints
show: [manifests/tolerant.yaml]
run: kubectl apply -f manifests/tolerant.yaml
ask: { possibleNodes: tolerant }
options:
  only-the-tainted-node: [node01]
  only-the-clean-node: [node02]
  either-worker: [node01, node02]
  anywhere: [controlplane, node01, node02]
answer: either-worker
