kind: choose
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx --replicas=3
  kubectl apply -f manifests/budget.yaml
  sleep 5
  kubectl uncordon node02
given: |
  kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
  kubectl get pdb
run: docker network disconnect kind node01
wait: 80
ask:
  output: kubectl get pdb web -o jsonpath='{.status.currentHealthy}'
evidence: kubectl describe pdb web
options:
  all: "3"
  the-minimum: "2"
  none: "0"
answer: none
