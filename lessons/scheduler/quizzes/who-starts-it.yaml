kind: choose
needsKubelet: It asks whether a kubelet starts a pod that no scheduler placed.
show: [manifests/direct.yaml]
run: kubectl apply -f manifests/direct.yaml
ask:
  output: kubectl get pod direct -o jsonpath='{.status.phase} {.spec.nodeName}'
options:
  no-node: Pending
  never-started: Pending node02
  runs: Running node02
answer: runs
