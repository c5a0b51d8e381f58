steps:
  alone:
    run: |
      kubectl apply -f manifests/near.yaml
      sleep 5
      kubectl get pod near
    prints: [Pending]
  together:
    run: |
      kubectl run cache --image=redis -l app=cache
      sleep 5
      kubectl get pods -o wide
    prints: [node01]
    omits: [node02, Pending]
