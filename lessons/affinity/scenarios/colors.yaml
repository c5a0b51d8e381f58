setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 color=blue
  kubectl label node node02 color=red
  sleep 10
  kubectl apply -f manifests/colors-neither.yaml
  sleep 10
