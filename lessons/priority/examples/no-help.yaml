setup: |
  kubectl apply -f manifests/classes.yaml
  sed 's/Name: low/Name: high/' manifests/batch.yaml | kubectl apply -f -
  sleep 10
steps:
  equals:
    run: |
      kubectl apply -f manifests/checkout.yaml
      sleep 5
      kubectl describe pod checkout | grep -o 'preemption:.*'
    prints: ["1 Preemption is not helpful for scheduling", "2 No preemption victims found for incoming pod"]
