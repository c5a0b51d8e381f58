kind: choose
needsKubelet: The schedulers of this chapter and the workers' usage reports exist only in the simulator.
setup: |
  kubectl annotate node node01 node02 schedlab.dev/report-interval=30s
  kubectl run wiki --image=nginx --annotations=schedlab.dev/usage=cpu=400m,memory=800Mi --overrides='{"spec":{"nodeName":"node01"}}'
  sleep 31
given: kubectl describe node node01 node02 | grep -E '^Name|-percent'
run: kubectl apply -f manifests/burst.yaml
ask: { nodesOf: app=burst }
options:
  even: [node01, node01, node01, node02, node02, node02]
  herd: [node02, node02, node02, node02, node02, node02]
  one-then-the-other: [node01, node01, node01, node01, node01, node02]
answer: herd
