kind: nodes
cluster: bare
setup: |
  kubectl taint node node01 repair:NoExecute
  kubectl taint node node02 team=red:NoSchedule
given: kubectl describe nodes | grep -e ^Name -e ^Taints
show: [manifests/agent.yaml]
run: kubectl apply -f manifests/agent.yaml
ask: { possibleNodes: agent }
options:
  nothing-matches: [Pending]
  anywhere: [controlplane, node01, node02]
  never-the-control-plane: [node02]
  both-no-schedule-nodes: [controlplane, node02]
answer: both-no-schedule-nodes
