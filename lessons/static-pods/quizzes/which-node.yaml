kind: nodes
needsKubelet: Only a kubelet decides what becomes of the node name in a static pod.
show: [manifests/pinned.yaml]
given: kubectl taint node node01 repair=yes:NoExecute
run: scp manifests/pinned.yaml node01:/etc/kubernetes/manifests/
wait: 30
ask: { nodesOf: app=pinned }
options:
  node-name-wins: [node02]
  taint-blocks-it: [Pending]
  where-the-file-is: [node01]
answer: where-the-file-is
