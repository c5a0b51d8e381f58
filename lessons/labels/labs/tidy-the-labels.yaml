kind: guided
setup: |
  kubectl run web --image=nginx -l env=prod,tier=frontend
  kubectl run api --image=nginx -l env=prod,tier=backend,debug=true
  kubectl run billing --image=nginx -l env=prod
  kubectl run preview --image=nginx -l env=qa,tier=frontend,debug=verbose
  kubectl run demo --image=nginx -l env=staging,tier=backend
  kubectl run tool --image=nginx -l tier=backend
  kubectl run scratch --image=nginx
  sleep 10
checks:
  listed:
    expect:
      - { file: answer.txt, words: [api, billing] }
  added:
    expect:
      - { pod: tool, has: { metadata: { labels: { env: dev } } } }
      - { pod: scratch, has: { metadata: { labels: { env: dev } } } }
  changed:
    expect:
      - { pod: preview, has: { metadata: { labels: { env: test } } } }
      - { pod: demo, has: { metadata: { labels: { env: test } } } }
  removed:
    expect:
      - { pods: debug, count: 0 }
  the-rest:
    rule: true
    expect:
      - { object: pod/web, unchanged: [metadata.uid, metadata.labels.env, metadata.labels.tier] }
      - { object: pod/api, unchanged: [metadata.uid, metadata.labels.env, metadata.labels.tier] }
      - { object: pod/billing, unchanged: [metadata.uid, metadata.labels.env, metadata.labels.tier] }
      - { object: pod/preview, unchanged: [metadata.uid, metadata.labels.tier] }
      - { object: pod/demo, unchanged: [metadata.uid, metadata.labels.tier] }
      - { object: pod/tool, unchanged: [metadata.uid, metadata.labels.tier] }
      - { object: pod/scratch, unchanged: [metadata.uid, metadata.labels.tier] }
solution:
  look: kubectl get pods -L env,tier,debug
  list: kubectl get pods -l 'env=prod,tier!=frontend' -o name | tee answer.txt
  add: kubectl label pods -l '!env' env=dev
  refused:
    run: kubectl label pods -l 'env in (qa,staging)' env=test
    fails: true
  overwrite: kubectl label pods -l 'env in (qa,staging)' env=test --overwrite
  remove: kubectl label pods -l debug debug-
  confirm: kubectl get pods -L env,tier,debug
otherRoute: |
  echo billing api > answer.txt
  kubectl label pod tool scratch env=dev
  kubectl label pods -l 'env notin (prod,dev)' env=test --overwrite
  kubectl label pods --all debug-
wrong:
  backend-only:
    run: kubectl get pods -l env=prod,tier=backend -o name > answer.txt
    fails: listed
    because: file
  not-prod:
    run: kubectl label pods -l 'env!=prod' env=test --overwrite
    fails: added
    because: field
  one-value:
    run: kubectl label pods -l debug=true debug-
    fails: removed
    because: count
  label-them-all:
    run: kubectl label pods --all env=dev --overwrite
    fails: the-rest
    because: changed
  delete-the-pods:
    run: kubectl delete pods -l debug
    fails: the-rest
    because: missing
