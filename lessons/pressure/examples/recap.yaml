setup: |
  kubectl run db --image=nginx --annotations=schedlab.dev/usage=memory=2Gi --overrides='{"spec":{"nodeName":"node02"}}'
  kubectl create deployment shop --image=nginx
  kubectl apply -f manifests/hungry.yaml -f manifests/leak.yaml
  sleep 150
steps:
  commands:
    run: |
      kubectl top pods -A --sort-by=memory | head -3
      kubectl describe pod hungry | grep -A2 'Last State'
      kubectl set resources deployment shop --requests=memory=256Mi --limits=memory=256Mi
      kubectl get events --field-selector=reason=Evicted -o custom-columns=POD:.involvedObject.name
      kubectl delete pods --field-selector=status.phase=Failed
    prints: [2048Mi, OOMKilled, 'pod "leak" deleted']
