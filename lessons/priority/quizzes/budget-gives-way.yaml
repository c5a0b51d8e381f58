kind: nodes
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  source manifests/place.sh
  place node01 db high 3
  place node02 cache low 3
  kubectl create pdb cache --selector=app=cache --min-available=1
  sleep 5
given: |
  kubectl get pods -o custom-columns=POD:.metadata.name,PRIORITY:.spec.priority,CPU:..requests.cpu,NODE:.spec.nodeName --sort-by=.spec.nodeName
  kubectl get pdb -o custom-columns=BUDGET:.metadata.name,ALLOWED:.status.disruptionsAllowed
show: [manifests/checkout.yaml]
run: kubectl apply -f manifests/checkout.yaml
ask: { nodesOf: "app!=db,app!=cache" }
options:
  held-up: [Pending]
  unguarded-node: [node01]
  breaks-the-budget: [node02]
answer: breaks-the-budget
evidence: |
  kubectl get pods -o custom-columns=POD:.metadata.name,PRIORITY:.spec.priority,CPU:..requests.cpu,NODE:.spec.nodeName --sort-by=.spec.nodeName
  why checkout
