kind: command
cluster: bare
setup: |
  kubectl apply -f manifests/classes.yaml
  sleep 1
  sed s/high-priority/low/ manifests/shop.yaml | kubectl apply -f -
  sleep 3
given: kubectl get priorityclass low high -o custom-columns=NAME:.metadata.name,VALUE:.value
ask:
  output: kubectl get pods -o jsonpath='{.items[*].spec.priority}'
goal: "1000"
options:
  patch-the-pod: |
    kubectl patch $(kubectl get pods -o name) -p '{"spec":{"priorityClassName":"high"}}'
  patch-the-class: |
    kubectl patch priorityclass low -p '{"value":1000}'
  patch-the-template: |
    kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"priorityClassName":"high"}}}}'
  write-the-number: |
    kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"priority":1000}}}}'
answer: patch-the-template
evidence: kubectl get pods -o custom-columns=POD:.metadata.name,CLASS:.spec.priorityClassName,PRIORITY:.spec.priority
