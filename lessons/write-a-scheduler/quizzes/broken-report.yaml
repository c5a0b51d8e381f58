kind: choose
needsKubelet: The schedulers of this chapter and the workers' usage reports exist only in the simulator.
setup: |
  kubectl annotate node node01 schedlab.dev/cpu-percent=70 schedlab.dev/memory-percent=60
  kubectl annotate node node02 schedlab.dev/cpu-percent=NaN schedlab.dev/memory-percent=10
given: kubectl describe node node01 node02 | grep -E '^Name|-percent'
run: kubectl apply -f manifests/problem.yaml
ask: { possibleNodes: problem }
options:
  excluded: [node01]
  penalised: [node02]
  error: [Pending]
answer: penalised
