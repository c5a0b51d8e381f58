setup: |
  kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml
  kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
  sleep 10
steps:
  pod:
    run: |
      kubectl run job --image=nginx --overrides='{"spec":{"schedulerName":"packer"}}'
      kubectl get pods -o custom-columns=POD:.metadata.name,SCHEDULER:.spec.schedulerName
      kubectl get events -o wide | grep Scheduled
    prints: [packer, Successfully assigned default/job]
