kind: choose
cluster: bare
setup: |
  kubectl apply -f manifests/node04.yaml
  sleep 8
given: kubectl get nodes -L topology.kubernetes.io/zone
show: [manifests/one-per-zone.yaml]
run: kubectl apply -f manifests/one-per-zone.yaml
ask:
  output: kubectl get deployment web -o jsonpath='{.status.readyReplicas}'
options:
  three: "3"
  two: "2"
  none: ""
answer: two
evidence: kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
