setup: |
  kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml
  kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
  sleep 10
steps:
  typo:
    run: |
      sed s/scoringStrategy/scoringStratgy/ manifests/packer-config.yaml > config.yaml
      kubectl -n kube-system create configmap packer --from-file=config.yaml \
        --dry-run=client -o yaml | kubectl replace -f -
      kubectl -n kube-system delete pod -l app=packer
      sleep 60
      kubectl -n kube-system get pods -l app=packer
      kubectl -n kube-system logs deployment/packer
    prints: [configmap/packer replaced, CrashLoopBackOff, unknown field, scoringStratgy]
