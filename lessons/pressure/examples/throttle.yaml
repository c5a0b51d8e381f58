steps:
  throttled:
    run: |
      kubectl apply -f manifests/busy.yaml
      sleep 600
      kubectl top pod busy
      kubectl get pod busy
    prints: [500m, "Running   0"]
