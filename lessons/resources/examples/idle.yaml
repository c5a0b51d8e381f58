steps:
  full:
    run: |
      kubectl create deployment idle --image=nginx --replicas=0
      kubectl set resources deployment idle --requests=cpu=3
      kubectl scale deployment idle --replicas=3
      sleep 30
      kubectl top nodes
      kubectl get pods
      kubectl describe pods | grep -o '0/3 nodes.*Insufficient cpu'
    prints: ["1%", "Pending", "2 Insufficient cpu"]
  lower:
    run: |
      kubectl set resources deployment idle --requests=cpu=500m
      sleep 30
      kubectl get deployment idle
    prints: ["3/3     3"]
