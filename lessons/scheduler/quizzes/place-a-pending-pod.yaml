kind: command
setup: |
  kubectl apply -f manifests/stuck.yaml
  sleep 5
  sed 's/^spec:/spec:\n  nodeName: node02/' manifests/stuck.yaml > stuck.yaml
given: cat stuck.yaml
ask: { possibleNodes: stuck }
goal: [node02]
options:
  apply: kubectl apply -f stuck.yaml
  replace-force: kubectl replace --force -f stuck.yaml
  patch: kubectl patch pod stuck -p '{"spec":{"nodeName":"node02"}}'
answer: replace-force
