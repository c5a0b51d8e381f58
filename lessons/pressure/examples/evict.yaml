steps:
  evicted:
    run: |
      kubectl apply -f manifests/leak.yaml
      sleep 150
      kubectl get pod leak
      kubectl describe pod leak | grep -E '^(Status|Reason|Message)'
    prints: [Completed, Failed, Evicted, "The node was low on resource: memory", "request is 1Gi"]
  node:
    run: |
      kubectl describe node node01 | grep -E 'Taints|  MemoryPressure' | awk '{print $1, $2}'
      sleep 300
      kubectl describe node node01 | grep Taints
    prints: ["node.kubernetes.io/memory-pressure:NoSchedule", "MemoryPressure True", "<none>"]
