kind: command
needsKubelet: Only a kubelet reads a manifest folder and reports its pods.
show: [manifests/agent.yaml]
wait: 30
ask: { nodesOf: app=agent }
goal: [node01, node02]
options:
  control-plane-folder: scp manifests/agent.yaml controlplane:/etc/kubernetes/manifests/
  each-folder: |
    scp manifests/agent.yaml node01:/etc/kubernetes/manifests/
    scp manifests/agent.yaml node02:/etc/kubernetes/manifests/
  apply: kubectl apply -f manifests/agent.yaml
answer: apply
