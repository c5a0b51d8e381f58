setup: |
  kubectl annotate node node01 schedlab.dev/cpu-percent=70 schedlab.dev/memory-percent=60
  kubectl annotate node node02 schedlab.dev/cpu-percent=12% schedlab.dev/memory-percent=10
steps:
  place:
    run: |
      kubectl describe node node01 node02 | grep -E '^Name|-percent'
      kubectl apply -f manifests/problem.yaml
      why problem
    prints: ["12%", Bound to node02, "= 110", "= 130"]
