kind: incident
setup: |
  kubectl label node node01 disk=ssd
  kubectl cordon node02
  sleep 2
  kubectl create deployment ledger --image=nginx
  kubectl create -f checkout.yaml
  kubectl create pdb ledger --selector=app=ledger --min-available=1
  kubectl create pdb checkout --selector=app=checkout --max-unavailable=1
  sleep 5
  kubectl uncordon node02
  kubectl drain node01 --ignore-daemonsets --timeout=5s || true
  sleep 3
files:
  checkout.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: checkout
    spec:
      replicas: 2
      selector:
        matchLabels: { app: checkout }
      template:
        metadata:
          labels: { app: checkout }
        spec:
          nodeSelector: { disk: ssd }
          containers:
            - name: app
              image: nginx
checks:
  checkout-moved:
    expect:
      - { pods: app=checkout, count: { min: 2 }, on: [node02] }
  ledger-moved:
    expect:
      - { pods: app=ledger, on: [node02] }
  room-in-budgets:
    expect:
      - { object: pdb/checkout, has: { status: { disruptionsAllowed: { atLeast: 1 } } } }
      - { object: pdb/ledger, has: { status: { disruptionsAllowed: { atLeast: 1 } } } }
  still-cordoned:
    rule: true
    expect:
      - { object: node/node01, has: { spec: { unschedulable: true } } }
  as-they-were:
    rule: true
    expect:
      - { object: pdb/checkout, unchanged: [metadata.uid, spec] }
      - { object: pdb/ledger, unchanged: [metadata.uid, spec] }
      - { object: deploy/checkout, unchanged: [spec.template.spec] }
      - { object: deploy/ledger, unchanged: [spec.template.spec] }
  no-pod-deleted:
    rule: true
    expect:
      - pods: app in (checkout, ledger)
        undeleted: true
        count: { min: 0 }
        ready: { min: 0 }
        luck: "off"
solution:
  look: |
    kubectl get pdb
    kubectl get pods -o wide
  diagnose: |
    kubectl get events --field-selector reason=FailedScheduling
    kubectl get deployment checkout -o yaml | grep -A1 nodeSelector
    kubectl get nodes -L disk
  label: kubectl label node node02 disk=ssd
  scale: kubectl scale deployment ledger --replicas=2
  drain: kubectl drain node01 --ignore-daemonsets --timeout=60s
  confirm: kubectl get pdb
otherRoute: |
  kubectl delete pods --field-selector status.phase=Pending
  kubectl patch deployment ledger -p '{"spec":{"replicas":3}}'
  kubectl patch node node02 -p '{"metadata":{"labels":{"disk":"ssd"}}}'
  kubectl drain node01 --ignore-daemonsets --force --timeout=60s
wrong:
  force:
    run: kubectl drain node01 --ignore-daemonsets --force --timeout=10s || true
    fails: ledger-moved
    because: node
  delete-the-budgets:
    run: |
      kubectl delete pdb --all
      kubectl label node node02 disk=ssd
      kubectl drain node01 --ignore-daemonsets --timeout=60s
    fails: as-they-were
    because: missing
  skip-the-budgets:
    run: |
      kubectl label node node02 disk=ssd
      kubectl drain node01 --ignore-daemonsets --disable-eviction --timeout=60s
    fails: room-in-budgets
    because: bound
  skip-them-and-scale:
    run: |
      kubectl label node node02 disk=ssd
      kubectl drain node01 --ignore-daemonsets --disable-eviction --timeout=60s
      kubectl scale deployment ledger --replicas=2
    fails: no-pod-deleted
    because: deleted
  drop-the-selector:
    run: |
      kubectl patch deployment checkout -p '{"spec":{"template":{"spec":{"nodeSelector":null}}}}'
      kubectl scale deployment ledger --replicas=2
      kubectl drain node01 --ignore-daemonsets --timeout=60s
    fails: as-they-were
    because: changed
