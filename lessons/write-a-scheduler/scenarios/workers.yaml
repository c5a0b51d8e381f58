setup: |
  kubectl apply -f manifests/node01.yaml -f manifests/node02.yaml -f manifests/node03.yaml
  sleep 31
