setup: |
  kubectl run web --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
  kubectl create deployment api --image=nginx --replicas=0
  kubectl patch deployment api -p '{"spec":{"replicas":1,"template":{"spec":{"priorityClassName":"high"}}}}'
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
  no-pod:
    run: |
      kubectl get events --field-selector reason=FailedCreate
    prints: ["no PriorityClass"]
  on-node:
    run: |
      kubectl get pods -A --field-selector spec.nodeName=node01
    prints: ["kube-proxy"]
