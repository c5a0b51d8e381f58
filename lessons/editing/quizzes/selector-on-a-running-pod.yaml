kind: choose
cluster: bare
setup: |
  kubectl label node node02 disk=ssd
  kubectl cordon node02
  sleep 2
  kubectl run web --image=nginx
  sleep 3
  kubectl uncordon node02
given: kubectl get pod web -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
run: |
  kubectl patch pod web -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'
fails: true
ask:
  output: kubectl get pod web -o jsonpath='node={.spec.nodeName} selector={.spec.nodeSelector.disk}'
options:
  moves: node=node02 selector=ssd
  ignored: node=node01 selector=ssd
  refused: node=node01 selector=
  pending: node= selector=ssd
answer: refused
