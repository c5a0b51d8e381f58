kind: incident
files:
  checkout.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: checkout
      namespace: shop
    spec:
      replicas: 2
      selector:
        matchLabels: { app: checkout }
      template:
        metadata:
          labels: { app: checkout }
        spec:
          schedulerName: packer
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - topologyKey: kubernetes.io/hostname
                  labelSelector:
                    matchLabels: { app: checkout }
          containers:
            - name: app
              image: nginx
setup: |
  kubectl create namespace shop
  kubectl create quota budget -n shop --hard=requests.cpu=2
  kubectl taint node node02 upgrade=kernel:NoSchedule
  sleep 5
  kubectl apply -f checkout.yaml
  sleep 3
  rm checkout.yaml
checks:
  sized:
    expect:
      - pods: app=checkout
        namespace: shop
        ready: { min: 0 }
        luck: "off"
        byHand: true
        has: { spec: { containers: [{ resources: { requests: { cpu: 250m } } }] } }
  running:
    expect:
      - { object: deploy/checkout, namespace: shop, has: { status: { updatedReplicas: 2, availableReplicas: 2 } } }
      - { pods: app=checkout, namespace: shop, count: 2, on: [node01, node02] }
  repaired:
    expect:
      - { object: node/node02, lacks: { spec: { taints: [{ key: upgrade }] } } }
  safeguards:
    rule: true
    expect:
      - { object: quota/budget, namespace: shop, unchanged: [spec] }
      - { object: deploy/checkout, namespace: shop, unchanged: [spec.template.spec.affinity] }
      - { object: node/controlplane, unchanged: [spec.taints] }
solution:
  no-pod: |
    kubectl get deployment,pods -n shop
    kubectl describe replicaset -n shop | tail -1
  request: kubectl set resources deployment checkout -n shop --requests=cpu=250m
  no-events: |
    kubectl describe pods -n shop | grep -e ^Node: -e ^Events:
    kubectl get deployment checkout -n shop -o yaml | grep ' schedulerName'
  scheduler: |
    kubectl patch deployment checkout -n shop \
      -p '{"spec":{"template":{"spec":{"schedulerName":"default-scheduler"}}}}'
    sleep 10
  message: |
    kubectl get events -n shop | grep FailedScheduling
    kubectl describe nodes | grep -e ^Name: -e ^Taints:
  untaint: |
    kubectl taint node node02 upgrade-
    sleep 15
  confirm: kubectl get pods -n shop -o wide
otherRoute: |
  kubectl taint node node02 upgrade=kernel:NoSchedule-
  kubectl patch deployment checkout -n shop --type=json -p '[{"op":"remove","path":"/spec/template/spec/schedulerName"},{"op":"add","path":"/spec/template/spec/containers/0/resources","value":{"requests":{"cpu":"0.25"}}}]'
wrong:
  delete-the-quota:
    run: kubectl delete quota budget -n shop
    fails: safeguards
    because: missing
  stop-at-the-first-fault:
    run: kubectl set resources deployment checkout -n shop --requests=cpu=250m
    fails: running
    because: field
  drop-the-anti-affinity:
    run: |
      kubectl set resources deployment checkout -n shop --requests=cpu=250m
      kubectl patch deployment checkout -n shop -p '{"spec":{"template":{"spec":{"schedulerName":null,"affinity":null}}}}'
    fails: safeguards
    because: changed
