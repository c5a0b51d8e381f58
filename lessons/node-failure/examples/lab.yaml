cluster: kind
steps:
  deploy:
    run: |
      kubectl apply -f ./manifests/httpbin
      sleep 10
      kubectl get pod -oyaml | grep tolerations -A8
      kubectl describe node node-not-ready-worker | grep -i "Taints:" -A 4
    prints: [node.kubernetes.io/not-ready, node.kubernetes.io/unreachable, "tolerationSeconds: 300", <none>]
  unplug:
    run: |
      docker network disconnect kind node-not-ready-worker
      sleep 75
      kubectl get node node-not-ready-worker          # NotReady
      kubectl describe node node-not-ready-worker | grep -i "Taints:" -A 4
    prints: [NotReady, "unreachable:NoExecute", "unreachable:NoSchedule"]
    omits: [node.kubernetes.io/not-ready]
  evict:
    run: |
      sleep 300
      kubectl get pod                                 # one Terminating, one new
    prints: [Terminating, Running]
  condition:
    run: |
      kubectl get pod $(kubectl get pod | awk '/Terminating/ {print $1}') -oyaml    # DisruptionTarget
    prints: ["type: DisruptionTarget", "reason: DeletionByTaintManager", 'deletionTimestamp: "2026-01-05T12:07:30Z"']
  events:
    run: |
      kubectl get events --sort-by='.lastTimestamp' -o custom-columns="LAST_TIMESTAMP:.lastTimestamp,NAME:.metadata.name,REASON:.reason,MESSAGE:.message"
    prints: [NodeNotReady, TaintManagerEviction, SuccessfulCreate, "12:02:00Z", "12:07:00Z", <nil>]
  logs:
    run: |
      kubectl -n kube-system logs -f -l component=kube-controller-manager
    prints: ['"Deleting pod" logger="taint-eviction-controller"', FullDisruption]
