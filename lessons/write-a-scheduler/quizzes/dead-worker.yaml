kind: choose
needsKubelet: The schedulers of this chapter and the workers' usage reports exist only in the simulator.
setup: |
  kubectl apply -f manifests/node01.yaml -f manifests/node02.yaml
  sleep 31
  docker network disconnect kind node02
  sleep 120
given: |
  kubectl get node node01 node02
  kubectl describe node node01 node02 | grep -E '^Name|-percent'
run: kubectl apply -f manifests/problem.yaml
ask: { possibleNodes: problem }
options:
  the-ready-one: [node01]
  the-dead-one: [node02]
  refused: [Pending]
answer: the-dead-one
