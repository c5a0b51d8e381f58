kind: choose
cluster: bare
setup: |
  kubectl cordon node02
  kubectl create deployment shop --image=nginx:1.26 --replicas=1
  sleep 3
given: kubectl get deployment shop -o custom-columns='REPLICAS:.spec.replicas,IMAGE:..image'
run: |
  kubectl set image deployment shop nginx=nginx:1.27
  sleep 5
  kubectl scale deployment shop --replicas=3
  sleep 5
  kubectl rollout undo deployment shop
ask:
  output: kubectl get deployment shop -o jsonpath='{.spec.replicas} {.spec.template.spec.containers[0].image}'
options:
  the-last-command: 1 nginx:1.27
  everything: 1 nginx:1.26
  the-template: 3 nginx:1.26
answer: the-template
