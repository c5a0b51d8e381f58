steps:
  create:
    run: |
      kubectl apply -f manifests/agent.yaml
      sleep 10
      kubectl get daemonset agent
      kubectl get pods -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,NODE:.spec.nodeName
    prints: ["agent   2         2         2", node01, node02]
    omits: [controlplane]
  scale:
    run: kubectl scale daemonset agent --replicas=5
    fails: true
  affinity:
    run: kubectl get pods --field-selector spec.nodeName=node01 -o yaml | grep -A8 ' affinity:'
    prints: [matchFields, metadata.name, node01]
  scheduled:
    run: kubectl get events --field-selector reason=Scheduled -o custom-columns=FROM:.reportingComponent,MESSAGE:.message
    prints: [default-scheduler]
  tolerations:
    run: |
      kubectl get pods -o jsonpath='{range .items[0].spec.tolerations[*]}{.key}:{.effect}{"\n"}{end}'
    prints:
      [
        "not-ready:NoExecute",
        "unreachable:NoExecute",
        "disk-pressure:NoSchedule",
        "memory-pressure:NoSchedule",
        "pid-pressure:NoSchedule",
        "unschedulable:NoSchedule",
      ]
  everywhere:
    run: |
      kubectl patch daemonset agent --patch-file manifests/everywhere.yaml
      kubectl rollout status daemonset agent | tail -1
      kubectl get pods -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,NODE:.spec.nodeName
    prints: [controlplane, node01, node02]
