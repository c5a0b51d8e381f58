kind: nodes
needsKubelet: The schedulers of this chapter and the workers' usage reports exist only in the simulator.
setup: |
  kubectl annotate node node01 schedlab.dev/cpu-percent=10 schedlab.dev/memory-percent=75
  kubectl annotate node node02 schedlab.dev/cpu-percent=40 schedlab.dev/memory-percent=35
given: kubectl describe node node01 node02 | grep -E '^Name|-percent'
run: kubectl apply -f manifests/problem.yaml
ask: { possibleNodes: problem }
options:
  lowest-cpu: [node01]
  lowest-sum: [node02]
  either: [node01, node02]
answer: lowest-sum
