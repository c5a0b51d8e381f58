kind: command
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment api --image=nginx
  kubectl create pdb api --selector=app=api --min-available=1
  sleep 5
  kubectl uncordon node02
  kubectl cordon node01
  sleep 2
given: |
  kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
  kubectl get pdb
ask:
  output: kubectl get pods --field-selector spec.nodeName=node01 -o name | grep -c api || true
goal: "0"
evidence: kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
options:
  force: kubectl drain node01 --force --timeout=10s
  no-grace: kubectl drain node01 --grace-period=0 --timeout=10s
  second-replica: |
    kubectl scale deployment api --replicas=2
    kubectl drain node01 --timeout=20s
answer: second-replica
