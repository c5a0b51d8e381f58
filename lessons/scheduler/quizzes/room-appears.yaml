kind: choose
setup: |
  for i in 1 2; do
    sed "s/name: db/name: db-$i/; s/node01/node0$i/; s/cpu: 2/cpu: 3500m/" manifests/db.yaml | kubectl apply -f -
  done
  sleep 5
  kubectl apply -f manifests/web.yaml
  sleep 5
given: kubectl get pods -o custom-columns='NAME:.metadata.name,CPU:.spec.containers[0].resources.requests.cpu,PHASE:.status.phase,NODE:.spec.nodeName'
run: kubectl delete pod db-1
wait: 20
ask: { possibleNodes: web }
options:
  needs-recreating: [Pending]
  timed-out: [Gone]
  retried: [node01]
answer: retried
