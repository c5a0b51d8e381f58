kind: nodes
run: |
  kubectl cordon node01
  kubectl taint node node02 team=data:NoSchedule
  kubectl apply -f manifests/agent.yaml
ask: { nodesOf: app=agent }
options:
  ignores-both: [node01, node02]
  respects-both: [Pending]
  respects-only-the-cordon: [node02]
  tolerates-only-the-cordon: [node01]
answer: tolerates-only-the-cordon
