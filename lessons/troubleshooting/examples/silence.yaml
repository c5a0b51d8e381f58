steps:
  name:
    run: |
      kubectl apply -f manifests/indexer.yaml
      kubectl describe pod indexer | grep -e ^Node: -e ^Events:
      kubectl get pod indexer -o custom-columns=SCHEDULER:.spec.schedulerName
      kubectl get pods -n kube-system -l component=kube-scheduler
    prints: [<none>, default, Running]
    omits: [default-scheduler]
  gate:
    run: |
      kubectl apply -f manifests/gated.yaml
      kubectl get pod gated
      kubectl patch pod gated -p '{"spec":{"schedulingGates":null}}'
      sleep 5
      kubectl get pod gated
    prints: [SchedulingGated, Running]
