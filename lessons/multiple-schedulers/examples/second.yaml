setup: kubectl apply -f manifests/busy.yaml
steps:
  unknown:
    run: |
      kubectl apply -f manifests/batch.yaml
      sleep 60
      kubectl get pod batch
      kubectl describe pod batch | grep Events
    prints: [pod/batch created, Pending, <none>]
    omits: [FailedScheduling]
  start:
    run: |
      kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml
      kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
      sleep 10
      kubectl get pod batch -o wide
    prints: [Running, node01]
  events:
    run: |
      kubectl run web --image=nginx
      kubectl get events --field-selector reason=Scheduled \
        -o custom-columns=POD:.involvedObject.name,BY:.reportingComponent,MESSAGE:.message
    prints: [packer, default-scheduler, default/batch to node01, default/web to node02]
