kind: choose
cluster: bare
setup: |
  kubectl taint node node01 repair=disk:NoSchedule
  kubectl taint node node02 repair=disk:NoSchedule
  sleep 2
show: [manifests/report.yaml]
given: |
  kubectl get nodes -o 'custom-columns=NAME:.metadata.name,DISK:.metadata.labels.disk,TAINTS:.spec.taints[*].key'
run: kubectl apply -f manifests/report.yaml
ask:
  output: |
    kubectl get pod report -o jsonpath='{.status.conditions[0].message}' | cut -d. -f1
options:
  both: "0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector, 3 node(s) had untolerated taint(s)"
  taints: "0/3 nodes are available: 3 node(s) had untolerated taint(s)"
  selector: "0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector"
answer: taints
