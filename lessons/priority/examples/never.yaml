setup: |
  kubectl apply -f manifests/classes.yaml -f manifests/batch.yaml
  sleep 10
steps:
  wait:
    run: |
      kubectl apply -f manifests/high-polite.yaml -f manifests/trainer.yaml
      sleep 5
      kubectl get pods
      kubectl describe pod trainer | grep -o 'preemption:.*'
    prints: ["Pending", "not eligible due to preemptionPolicy=Never"]
    omits: ["Terminating"]
