# No time passes after web is created, so it is bound and its container has yet to start.
setup: |
  kubectl apply -f manifests/db.yaml
  sleep 5
  kubectl apply -f manifests/web.yaml
