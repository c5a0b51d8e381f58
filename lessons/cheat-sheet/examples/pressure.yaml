setup: |
  kubectl run web --image=polinux/stress --dry-run=client -o yaml --command -- stress --vm 1 --vm-bytes 250M --vm-hang 1 > web.yaml
  kubectl set resources -f web.yaml --local --limits=memory=100Mi -o yaml | kubectl apply -f -
  kubectl run leak --image=nginx --annotations=schedlab.dev/usage=memory=7Gi+5Mi/s
  sleep 200
steps:
  last-state:
    run: kubectl describe pod web | grep -A2 'Last State'
    prints: [OOMKilled]
  evicted:
    run: |
      kubectl get events --field-selector=reason=Evicted
      kubectl delete pods --field-selector=status.phase=Failed
    prints: ["low on resource: memory", 'pod "leak" deleted']
