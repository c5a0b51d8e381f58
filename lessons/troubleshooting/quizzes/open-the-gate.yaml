kind: command
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl apply -f manifests/gated.yaml
  sleep 2
show: [manifests/gated.yaml]
given: kubectl get nodes
ask: { possibleNodes: gated }
goal: [node01]
options:
  uncordon: kubectl uncordon node02
  label: kubectl label node node01 example.com/approval=true
  recreate: kubectl replace --force -f manifests/gated.yaml
  remove-the-gate: |
    kubectl patch pod gated -p '{"spec":{"schedulingGates":null}}'
answer: remove-the-gate
evidence: kubectl get pod gated -o wide
