setup: |
  kubectl apply -f manifests/web.yaml
  kubectl expose pod web --name=shop --port=80
  sleep 10
