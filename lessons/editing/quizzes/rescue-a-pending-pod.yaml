kind: command
cluster: bare
setup: |
  kubectl taint node node01 team=blue:NoSchedule
  kubectl taint node node02 team=red:NoSchedule
  sleep 2
  kubectl run web --image=nginx
  sleep 3
given: kubectl get pod web
ask: { possibleNodes: web }
goal: [node01]
wait: 15
options:
  node-name: |
    kubectl patch pod web -p '{"spec":{"nodeName":"node01"}}'
  node-selector: |
    kubectl patch pod web -p '{"spec":{"nodeSelector":{"kubernetes.io/hostname":"node01"}}}'
  add-a-toleration: |
    kubectl patch pod web --type=json -p \
      '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"team","value":"blue"}}]'
  label: kubectl label pod web team=blue
answer: add-a-toleration
