kind: choose
setup: |
  kubectl run web-1 --image=nginx -l app=web,env=prod
  kubectl run web-2 --image=nginx -l app=web,env=dev
  kubectl run db-1 --image=nginx -l app=db,env=prod
  kubectl run db-2 --image=nginx -l app=db,env=test
  kubectl run tool --image=nginx -l app=tool
  sleep 5
given: kubectl get pods --show-labels
ask:
  output: kubectl get pods -l 'env notin (prod,dev)' -o name | cut -d/ -f2 | xargs
evidence: kubectl get pods -l 'env notin (prod,dev)' --show-labels
options:
  needs-the-key: db-2
  missing-key-too: db-2 tool
  no-such-operator: ""
answer: missing-key-too
