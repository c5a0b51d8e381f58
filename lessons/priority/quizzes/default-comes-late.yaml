kind: choose
cluster: bare
run: |
  kubectl run first --image=nginx
  kubectl create priorityclass standard --value=500 --global-default
  sleep 2
  kubectl run second --image=nginx
ask:
  output: kubectl get pods -o jsonpath='{.items[*].spec.priority}'
options:
  both: 500 500
  only-the-new: 0 500
  neither: 0 0
answer: only-the-new
evidence: kubectl get pods -o custom-columns=POD:.metadata.name,CLASS:.spec.priorityClassName,PRIORITY:.spec.priority
