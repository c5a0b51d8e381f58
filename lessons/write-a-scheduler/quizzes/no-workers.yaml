kind: choose
needsKubelet: The schedulers of this chapter and the workers' usage reports exist only in the simulator.
setup: kubectl delete node node01 node02
run: |
  kubectl apply -f manifests/problem.yaml
  sleep 60
  kubectl apply -f manifests/node03.yaml
wait: 20
ask: { possibleNodes: problem }
options:
  failed: [Gone]
  stuck: [Pending]
  control-plane: [controlplane]
  retried: [node03]
answer: retried
