setup: |
  kubectl label node node02 disk=ssd
  kubectl apply -f manifests/web.yaml
  sleep 10
