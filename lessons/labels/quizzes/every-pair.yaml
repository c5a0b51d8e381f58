kind: nodes
setup: |
  kubectl label node node01 gpu=true
  kubectl label node node02 disk=ssd
given: kubectl get nodes -L disk,gpu
show: [manifests/trainer.yaml]
run: kubectl apply -f manifests/trainer.yaml
ask: { possibleNodes: trainer }
options:
  any-pair: [node01, node02]
  first-pair: [node02]
  pending: [Pending]
answer: pending
