kind: command
setup: |
  kubectl apply -f manifests/agent.yaml
  sleep 10
ask: { nodesOf: app=agent }
goal: [node02]
options:
  delete-it: kubectl delete pods -l app=agent --field-selector spec.nodeName=node01
  drain: kubectl drain node01 --ignore-daemonsets
  no-schedule: kubectl taint node node01 agent=off:NoSchedule
  no-execute: kubectl taint node node01 agent=off:NoExecute
answer: no-execute
