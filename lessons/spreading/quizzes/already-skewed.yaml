kind: nodes
cluster: bare
setup: |
  kubectl apply -f manifests/node03.yaml
  kubectl run web-1 --image=nginx -l app=web --overrides='{"spec":{"nodeName":"node01"}}'
  kubectl run web-2 --image=nginx -l app=web --overrides='{"spec":{"nodeName":"node01"}}'
  kubectl run web-3 --image=nginx -l app=web --overrides='{"spec":{"nodeName":"node01"}}'
  kubectl run web-4 --image=nginx -l app=web --overrides='{"spec":{"nodeName":"node02"}}'
  kubectl run web-5 --image=nginx -l app=web --overrides='{"spec":{"nodeName":"node03"}}'
  sleep 8
show: [manifests/next.yaml]
given: kubectl get pods -l app=web -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: kubectl apply -f manifests/next.yaml
ask: { possibleNodes: next }
options:
  pending: [Pending]
  anywhere: [node01, node02, node03]
  the-emptiest-zones: [node02, node03]
answer: the-emptiest-zones
