# The lab, up to the moment when it pulls the cable.
cluster: kind
setup: |
  kubectl apply -f ./manifests/httpbin
  sleep 10
