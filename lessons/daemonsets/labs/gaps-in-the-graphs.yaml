kind: incident
files:
  metrics.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: metrics
    spec:
      selector:
        matchLabels:
          app: metrics
      template:
        metadata:
          labels:
            app: metrics
        spec:
          nodeSelector:
            monitored: "true"
          containers:
            - name: metrics
              image: prom/node-exporter
              resources:
                requests:
                  cpu: 1
setup: |
  kubectl create -f - <<EOF
  apiVersion: v1
  kind: Node
  metadata:
    name: node03
    labels: { kubernetes.io/hostname: node03, kubernetes.io/os: linux }
  status:
    capacity: { cpu: "4", memory: 8Gi, pods: "110" }
    allocatable: { cpu: "4", memory: 8Gi, pods: "110" }
  ---
  apiVersion: v1
  kind: Pod
  metadata:
    name: db
  spec:
    nodeName: node01
    containers:
      - { name: db, image: redis, resources: { requests: { cpu: 3500m } } }
  EOF
  kubectl label node node01 node02 monitored=true
  kubectl taint node node02 hardware=gpu:NoSchedule
  sleep 10
  kubectl apply -f metrics.yaml
  sleep 10
checks:
  one-on-each:
    expect:
      - pods: app=metrics
        has: { metadata: { ownerReferences: [{ kind: DaemonSet, name: metrics }] } }
        on: [node01, node02, node03]
        spread: { by: kubernetes.io/hostname, each: 1 }
  comes-back:
    after: kubectl delete pods -l app=metrics
    wait: 15
    expect:
      - { pods: app=metrics, count: 3, on: [node01, node02, node03] }
  enough-cpu:
    rule: true
    expect:
      # The pods, not the template: a limit alone also gives them a request.
      - pods: app=metrics
        count: { min: 0 }
        ready: { min: 0 }
        has: { spec: { containers: [{ resources: { requests: { cpu: { atLeast: 200m } } } }] } }
  as-they-were:
    rule: true
    expect:
      - {
          pod: db,
          untouched: true,
          byHand: true,
          has: { spec: { containers: [{ resources: { requests: { cpu: 3500m } } }] } },
        }
      - { object: node/node02, unchanged: [spec.taints] }
solution:
  look: |
    kubectl get daemonset metrics
    kubectl get pods -o wide
  eligible: |
    kubectl get nodes -L monitored
    kubectl describe node node02 | grep Taints
  label: kubectl label node node03 monitored=true
  tolerate: |
    kubectl patch daemonset metrics -p '{"spec": {"template": {"spec":
      {"tolerations": [{"key": "hardware", "value": "gpu", "effect": "NoSchedule"}]}}}}'
  pending: |
    kubectl describe pods -l app=metrics | grep FailedScheduling
    kubectl describe node node01 | grep '^  cpu '
  shrink: kubectl set resources daemonset metrics --requests=cpu=200m
  confirm: |
    sleep 15
    kubectl get pods -l app=metrics -o wide
otherRoute: |
  sed -i '/nodeSelector/d; /monitored/d; s/requests/limits/; s/cpu: 1/cpu: 500m/' metrics.yaml
  echo '      tolerations: [{key: hardware, operator: Exists}]' >> metrics.yaml
  kubectl replace --force -f metrics.yaml
wrong:
  eligible-but-full:
    run: |
      kubectl label node node03 monitored=true
      kubectl patch ds metrics -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"hardware","operator":"Exists"}]}}}}'
    fails: one-on-each
    because: ready
  every-node:
    run: |
      kubectl patch ds metrics -p '{"spec":{"template":{"spec":{"nodeSelector":null,"tolerations":[{"operator":"Exists"}]}}}}'
      kubectl set resources ds metrics --requests=cpu=200m
    fails: one-on-each
    because: node
  lift-the-taint-for-a-moment:
    run: |
      kubectl label node node03 monitored=true
      kubectl set resources ds metrics --requests=cpu=200m
      kubectl taint node node02 hardware-
      sleep 30
      kubectl taint node node02 hardware=gpu:NoSchedule
    fails: comes-back
    because: count
  no-request:
    run: kubectl set resources ds metrics --requests=cpu=0
    fails: enough-cpu
    because: bound
  delete-the-database:
    run: kubectl delete pod db
    fails: as-they-were
    because: replaced
