setup: |
  kubectl run db --image=nginx --annotations=schedlab.dev/usage=memory=2Gi
  sleep 60
steps:
  lag:
    run: |
      kubectl run new --image=nginx
      sleep 5
      kubectl top pods
      sleep 60
      kubectl top pods --sort-by=memory
      kubectl top nodes
    prints: [2048Mi, new, MEMORY(%)]
