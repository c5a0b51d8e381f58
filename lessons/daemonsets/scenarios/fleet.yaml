setup: |
  kubectl apply -f manifests/agent.yaml
  kubectl create deployment web --image=nginx
  sleep 30
