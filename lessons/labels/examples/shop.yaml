setup: |
  kubectl run web-1 --image=nginx -l app=web,env=prod
  kubectl run web-2 --image=nginx -l app=web,env=dev
  kubectl run db-1 --image=nginx -l app=db,env=prod
  kubectl run db-2 --image=nginx -l app=db,env=test
  kubectl run tool --image=nginx -l app=tool
  kubectl run cache --image=nginx -l app=cache,env=dev
  sleep 10
steps:
  show:
    run: kubectl get pods --show-labels
    prints: ["app=web,env=prod", "app=tool"]
  and:
    run: kubectl get pods -l app=web,env=prod -o name
    prints: [web-1]
    omits: [web-2, db-1]
  or:
    run: |
      kubectl get pods -l env=prod,env=dev
      kubectl get pods -l 'env in (prod,dev)' -o name
    prints: [No resources found, web-1, web-2, db-1, cache]
    omits: [db-2, tool]
  not-equal:
    run: kubectl get pods -l 'env!=prod' -L env
    prints: [tool, web-2, db-2, cache]
    omits: [web-1, db-1]
  has-key:
    run: kubectl get pods -l 'env,env!=prod' -o name
    prints: [web-2, db-2, cache]
    omits: [tool]
  add:
    run: kubectl label pod tool env=dev
    prints: [pod/tool labeled]
  refuse:
    run: kubectl label pod tool env=test
    fails: true
    prints: ["--overwrite is false"]
  change:
    run: |
      kubectl label pod tool env=test --overwrite
      kubectl label pod tool env-
    prints: [pod/tool labeled, pod/tool unlabeled]
  annotate:
    run: |
      kubectl annotate pod db-1 owner=maria note='Ask before you restart this!'
      kubectl describe pod db-1 | grep -A1 Annotations
      kubectl get pods -l owner=maria
    prints: ["owner: maria", No resources found]
