kind: choose
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  kubectl apply -f manifests/high-polite.yaml
  place node01 render low 4
  place node02 db high 4
  sleep 2
  kubectl apply -f manifests/export.yaml
  sleep 3
  kubectl apply -f manifests/trainer.yaml
  sleep 12
show: [manifests/high-polite.yaml, manifests/trainer.yaml]
given: kubectl get pods -o custom-columns=POD:.metadata.name,PRIORITY:.spec.priority,CPU:..requests.cpu,NODE:.spec.nodeName --sort-by=.spec.nodeName
run: kubectl delete pod render
ask:
  output: kubectl get pods --field-selector spec.nodeName=node01 -o jsonpath='{.items[*].metadata.name}'
options:
  longest-wait: export
  highest-priority: trainer
  both: export trainer
answer: highest-priority
evidence: kubectl get pods -o custom-columns=POD:.metadata.name,PRIORITY:.spec.priority,CPU:..requests.cpu,NODE:.spec.nodeName --sort-by=.spec.nodeName
