kind: command
setup: |
  kubectl run web-1 --image=nginx -l app=web,env=prod
  kubectl run web-2 --image=nginx -l app=web,env=dev
  kubectl run db-1 --image=nginx -l app=db,env=prod
  kubectl run db-2 --image=nginx -l app=db,env=test
  kubectl run tool --image=nginx -l app=tool
  sleep 5
given: kubectl get pods --show-labels
ask:
  output: kubectl get pods -l backup=yes -o name | cut -d/ -f2 | xargs
goal: db-1 db-2 web-1
evidence: kubectl get pods -L env,backup
options:
  comma: kubectl label pods -l env=prod,env=test backup=yes
  two-flags: kubectl label pods -l env=prod -l env=test backup=yes
  set: kubectl label pods -l 'env in (prod,test)' backup=yes
  not-dev: kubectl label pods -l 'env!=dev' backup=yes
answer: set
