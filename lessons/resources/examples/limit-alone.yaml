steps:
  copied:
    run: |
      kubectl apply -f manifests/capped.yaml
      kubectl get pod capped -o jsonpath='{.spec.containers[0].resources.requests}{"\n"}'
    prints: ['{"cpu":"500m","memory":"256Mi"}']
