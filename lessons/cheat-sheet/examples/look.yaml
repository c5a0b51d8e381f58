setup: |
  kubectl run web --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
  sleep 5
steps:
  where:
    run: |
      kubectl get pods -o wide
    prints: ["Pending"]
  pending:
    run: |
      kubectl get pods -A --field-selector status.phase=Pending
    prints: ["web"]
  reason:
    run: |
      kubectl describe pod web | grep -A5 Events
    prints: ["FailedScheduling"]
  events:
    run: |
      kubectl get events --sort-by=.metadata.creationTimestamp
    prints: ["FailedScheduling"]
  scheduler:
    run: |
      kubectl -n kube-system get pods -l component=kube-scheduler
    prints: ["Running"]
  on-node:
    run: |
      kubectl get pods -A --field-selector spec.nodeName=node01
    prints: ["kube-proxy"]
