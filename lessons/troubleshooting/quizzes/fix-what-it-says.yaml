kind: nodes
cluster: bare
setup: |
  kubectl label node node02 disk=ssd
  kubectl cordon node01
  kubectl taint node node02 repair=disk:NoSchedule
  sleep 2
  kubectl apply -f manifests/report.yaml
  sleep 3
show: [manifests/report.yaml]
given: |
  kubectl get pod report -o jsonpath='{.status.conditions[0].message}' | cut -d. -f1
  kubectl get nodes -o custom-columns=NAME:.metadata.name,DISK:.metadata.labels.disk,CORDONED:.spec.unschedulable
run: kubectl uncordon node01
wait: 15
ask: { possibleNodes: report }
options:
  uncordoned: [node01]
  labelled: [node02]
  pending: [Pending]
answer: pending
evidence: |
  kubectl get pod report -o jsonpath='{.status.conditions[0].message}' | cut -d. -f1
