kind: choose
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  place node01 search medium 2500m
  place node01 thumbnails low 1
  place node02 db high 4
  sleep 3
given: kubectl get pods -o custom-columns=POD:.metadata.name,PRIORITY:.spec.priority,CPU:..requests.cpu,NODE:.spec.nodeName --sort-by=.spec.nodeName
show: [manifests/checkout.yaml]
run: kubectl apply -f manifests/checkout.yaml
ask:
  output: kubectl get pods -o jsonpath='{.items[*].metadata.name}'
options:
  the-lowest: checkout db search
  both-lower: checkout db
  only-search: checkout db thumbnails
  nobody: checkout db search thumbnails
answer: only-search
evidence: |
  kubectl get pods -o custom-columns=POD:.metadata.name,PRIORITY:.spec.priority,CPU:..requests.cpu,NODE:.spec.nodeName --sort-by=.spec.nodeName
  why checkout
