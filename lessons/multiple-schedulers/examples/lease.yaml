setup: |
  grep -v leaderElect manifests/packer-config.yaml > config.yaml
  kubectl -n kube-system create configmap packer --from-file=config.yaml
  kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
  sleep 10
steps:
  idle:
    run: |
      kubectl apply -f manifests/batch.yaml
      sleep 60
      kubectl get pod batch
      kubectl -n kube-system get deployment packer
      kubectl -n kube-system logs deployment/packer | grep lease
    prints: [Pending, 1/1, attempting to acquire leader lease kube-system/kube-scheduler]
    omits: [successfully acquired]
