kind: incident
setup: |
  kubectl create deployment checkout --image=nginx:1.26 --replicas=4
  sleep 5
  kubectl patch deployment checkout -p '{"spec":{"template":{"metadata":{"labels":{"release":"r2"}},"spec":{"containers":[{"name":"nginx","image":"nginx:1.27"}]}}}}'
  sleep 15
  kubectl patch deployment checkout -p '{"spec":{"template":{"metadata":{"labels":{"release":"r3"}},"spec":{"nodeSelector":{"disk":"nvme"},"containers":[{"name":"nginx","image":"nginx:1.28"}]}}}}'
  sleep 5
  kubectl patch deployment checkout -p '{"spec":{"template":{"metadata":{"labels":{"release":"r4"}},"spec":{"containers":[{"name":"nginx","image":"nginx:1.29"}]}}}}'
  sleep 5
checks:
  restored:
    expect:
      - { pods: app=checkout, count: 4, has: { spec: { containers: [{ image: "nginx:1.27" }] } } }
      - { object: deploy/checkout, has: { status: { updatedReplicas: 4 } }, lacks: { spec: { paused: true } } }
  safe-next-time:
    after: |
      kubectl patch deployment checkout -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"none"}}}}}'
    wait: 10
    expect:
      - { pods: app=checkout, count: { min: 5 }, ready: 4 }
  kept-serving:
    rule: true
    expect:
      - { pods: release=r2, untouched: true }
      - { object: deploy/checkout, unchanged: [metadata.uid, spec.replicas] }
solution:
  look: |
    kubectl get pods
    kubectl get replicasets -L release
  history: |
    kubectl rollout history deploy/checkout
    kubectl rollout history deploy/checkout --revision=2
  undo: kubectl rollout undo deploy/checkout --to-revision=2
  protect: |
    kubectl patch deploy checkout -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":0}}}}'
  confirm: |
    kubectl rollout status deploy/checkout
    kubectl get deploy checkout -o wide
otherRoute: |
  kubectl patch deploy checkout -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":2,"maxUnavailable":"10%"}},"template":{"metadata":{"labels":{"release":"r2"}},"spec":{"nodeSelector":null,"containers":[{"name":"nginx","image":"nginx:1.27"}]}}}}'
wrong:
  plain-undo:
    run: kubectl rollout undo deploy/checkout
    fails: restored
    because: count
  too-far-back:
    run: kubectl rollout undo deploy/checkout --to-revision=1
    fails: restored
    because: field
  label-a-node:
    run: kubectl label node node01 disk=nvme
    fails: restored
    because: field
  only-more-surge:
    run: |
      kubectl rollout undo deploy/checkout --to-revision=2
      kubectl patch deploy checkout -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":4}}}}'
    fails: safe-next-time
    because: ready
  delete-the-pods:
    run: |
      kubectl rollout undo deploy/checkout --to-revision=2
      kubectl delete pods -l app=checkout
    fails: kept-serving
    because: replaced
