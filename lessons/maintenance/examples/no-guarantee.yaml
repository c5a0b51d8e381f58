setup: |
  kubectl create deployment web --image=nginx --replicas=2
  kubectl apply -f manifests/budget.yaml
  sleep 10
steps:
  delete:
    run: |
      kubectl get pdb
      kubectl delete pods -l app=web
    prints: ["2               N/A               0", deleted]
