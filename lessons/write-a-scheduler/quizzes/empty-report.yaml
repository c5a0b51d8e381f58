kind: choose
needsKubelet: The schedulers of this chapter and the workers' usage reports exist only in the simulator.
setup: |
  kubectl annotate node node01 schedlab.dev/cpu-percent=45 schedlab.dev/memory-percent=45
  kubectl annotate node node02 schedlab.dev/cpu-percent= schedlab.dev/memory-percent=5
given: kubectl describe node node01 node02 | grep -E '^Name|-percent'
run: kubectl apply -f manifests/problem.yaml
ask: { possibleNodes: problem }
options:
  zero: [node02]
  hundred: [node01]
  waits: [Pending]
answer: hundred
