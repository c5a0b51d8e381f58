setup: |
  kubectl create deployment web --image=nginx --replicas=3
  sleep 10
steps:
  create:
    run: |
      kubectl apply -f manifests/budget.yaml
      kubectl describe pdb web
    prints: ["Allowed disruptions:  1", "Current:              3", "Desired:              2"]
