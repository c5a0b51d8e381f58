kind: guided
files:
  web.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      nodeName: node01
      containers:
        - name: web
          image: nginx
setup: |
  kubectl apply -f web.yaml
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
  spec:
    nodeName: node01
    containers:
      - { name: db, image: redis, resources: { requests: { cpu: 3 } } }
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: report
  spec:
    schedulerName: nobody
    containers:
      - { name: report, image: nginx, resources: { requests: { cpu: 2 } } }
  EOF
  sleep 10
checks:
  report-bound:
    expect:
      - { pod: report, on: [node02], byHand: true, untouched: true }
  web-moved:
    expect:
      - { pod: web, on: [node02], byHand: true, has: { spec: { containers: [{ image: nginx }] } } }
  db-stays:
    rule: true
    expect:
      - { pod: db, untouched: true, byHand: true }
solution:
  look: |
    kubectl get pods -o wide
    kubectl describe pod report | grep -E 'cpu:|^Node:|^Events:'
  filter: kubectl describe node node01 node02 | grep -E '^Name:|^  cpu '
  bind: |
    kubectl create -f - <<EOF
    apiVersion: v1
    kind: Binding
    metadata:
      name: report
    target:
      kind: Node
      name: node02
    EOF
  apply:
    run: |
      sed -i 's/node01/node02/' web.yaml
      kubectl apply -f web.yaml
    fails: true
  replace: kubectl replace --force -f web.yaml
  confirm: kubectl get pods -o wide
otherRoute: |
  echo '{"apiVersion":"v1","kind":"Binding","metadata":{"name":"report"},"target":{"name":"node02"}}' | kubectl create -f -
  kubectl delete pod web
  kubectl run web --image=nginx --overrides='{"spec":{"nodeName":"node02"}}'
wrong:
  full-node:
    run: |
      echo '{"apiVersion":"v1","kind":"Binding","metadata":{"name":"report"},"target":{"name":"node01"}}' | kubectl create -f -
    fails: report-bound
    because: replaced
  create-it-again:
    run: |
      kubectl delete pod report
      kubectl run report --image=nginx --overrides='{"spec":{"nodeName":"node02"}}'
    fails: report-bound
    because: replaced
  second-binding:
    run: |
      echo '{"apiVersion":"v1","kind":"Binding","metadata":{"name":"web"},"target":{"name":"node02"}}' | kubectl create -f - || true
    fails: web-moved
    because: node
  leave-it-to-the-scheduler:
    run: |
      kubectl delete pod web
      kubectl run web --image=nginx
    fails: web-moved
    because: luck
