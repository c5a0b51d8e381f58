steps:
  apart:
    run: |
      kubectl create deployment web --image=nginx --replicas=2
      sleep 5
      kubectl get pods -o wide
    prints: [node01, node02]
  together:
    run: |
      kubectl apply -f manifests/report.yaml
      kubectl create deployment api --image=nginx --replicas=2
      sleep 5
      kubectl get pods -l app=api -o wide
    prints: [node01]
    omits: [node02, Pending]
