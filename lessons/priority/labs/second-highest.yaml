kind: exam
cluster: bare
setup: |
  kubectl create priorityclass batch --value=900
  kubectl create priorityclass platform --value=250000
  kubectl create priorityclass standard --value=30000
  kubectl create namespace shop
  sleep 1
  deploy() {
    sed "s/batch/$1/; s/Name: low/Name: $2/; s/cpu: 3/cpu: 2/" manifests/batch.yaml | kubectl apply -n shop -f -
    sleep 4
  }
  deploy ledger platform
  deploy reports standard
  deploy payments batch
checks:
  class:
    expect:
      - object: priorityclass/revenue
        has: { value: 249999 }
        lacks: { globalDefault: true }
  running:
    expect:
      - object: deploy/payments
        namespace: shop
        has: { spec: { template: { spec: { priorityClassName: revenue } } } }
      - pods: app=payments
        namespace: shop
        count: 2
        has: { spec: { priorityClassName: revenue, priority: 249999 } }
  same-size:
    rule: true
    expect:
      - { object: deploy/payments, namespace: shop, unchanged: [spec.replicas, spec.template.spec.containers] }
  others-as-they-were:
    rule: true
    expect:
      - { object: deploy/reports, namespace: shop, unchanged: [spec] }
      - { object: deploy/ledger, namespace: shop, unchanged: [spec] }
      - { pods: app=ledger, namespace: shop, untouched: true }
      - { object: priorityclass/platform, unchanged: [value] }
      - { object: priorityclass/standard, unchanged: [value] }
      - { object: priorityclass/batch, unchanged: [value] }
solution:
  look: kubectl get pods -n shop
  classes: kubectl get pc --sort-by=.value
  create: kubectl create priorityclass revenue --value=249999
  patch: |
    kubectl patch deploy payments -n shop \
      -p '{"spec":{"template":{"spec":{"priorityClassName":"revenue"}}}}'
  confirm: |
    kubectl rollout status deploy payments -n shop
    kubectl get pods -n shop
otherRoute: |
  kubectl get pc platform -o yaml | sed 's/platform/revenue/; s/250000/249999/' | grep -v -e uid -e resourceVersion | kubectl create -f -
  kubectl get deploy payments -n shop -o yaml | sed 's/priorityClassName: batch/priorityClassName: revenue/' | kubectl replace -f -
wrong:
  last-in-the-list:
    run: |
      kubectl create priorityclass revenue --value=29999
      kubectl patch deploy payments -n shop -p '{"spec":{"template":{"spec":{"priorityClassName":"revenue"}}}}'
    fails: class
    because: field
  class-alone:
    run: kubectl create priorityclass revenue --value=249999
    fails: running
    because: field
  as-high-as-possible:
    run: |
      kubectl create priorityclass revenue --value=1000000000
      kubectl patch deploy payments -n shop -p '{"spec":{"template":{"spec":{"priorityClassName":"revenue"}}}}'
    fails: class
    because: field
  room-by-hand:
    run: |
      kubectl create priorityclass revenue --value=249999
      kubectl scale deploy reports -n shop --replicas=0
      kubectl patch deploy payments -n shop -p '{"spec":{"template":{"spec":{"priorityClassName":"revenue"}}}}'
    fails: others-as-they-were
    because: changed
