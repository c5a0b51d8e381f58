setup: |
  kubectl apply -f manifests/web.yaml
  sleep 30
steps:
  change:
    run: |
      kubectl set image deployment/web app=nginx:1.26
      kubectl rollout status deployment/web | tail -1
      kubectl get replicasets
    prints: ["successfully rolled out", "0         0         0", "4         4         4"]
  stall:
    run: |
      kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"nvme"}}}}}'
      sleep 610
      kubectl get pods
      kubectl rollout status deployment/web
    fails: true
    prints: ["Pending", "Running", "exceeded its progress deadline"]
  undo:
    run: |
      kubectl rollout undo deployment/web
      sleep 5
      kubectl get deployment web
      kubectl rollout history deployment/web
    prints: ["4/4", "1         <none>\n3         <none>\n4         <none>"]
