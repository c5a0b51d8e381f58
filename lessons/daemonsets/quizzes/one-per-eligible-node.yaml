kind: nodes
show: [manifests/agent.yaml]
given: |
  kubectl get nodes -o custom-columns='NAME:.metadata.name,TAINTS:.spec.taints[*].key'
run: kubectl apply -f manifests/agent.yaml
ask: { nodesOf: app=agent }
options:
  every-node: [controlplane, node01, node02]
  the-workers: [node01, node02]
answer: the-workers
