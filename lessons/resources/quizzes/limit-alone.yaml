kind: choose
cluster: bare
run: |
  kubectl create deployment cache --image=redis --replicas=0
  kubectl set resources deployment cache --limits=memory=5Gi
  kubectl scale deployment cache --replicas=3
ask:
  output: kubectl get pods -o jsonpath='{range .items[*]}{.status.phase}{"\n"}{end}' | sort | xargs
options:
  all-run: Running Running Running
  two-run: Pending Running Running
  refused: ""
answer: two-run
evidence: |
  kubectl get pods -o custom-columns='STATUS:.status.phase,NODE:.spec.nodeName,REQUEST:.spec.containers[0].resources.requests.memory'
