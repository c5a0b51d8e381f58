kind: guided
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx --replicas=3
  kubectl apply -f cache.yaml
  sleep 5
  kubectl uncordon node02
files:
  cache.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cache
    spec:
      selector:
        matchLabels: { app: cache }
      template:
        metadata:
          labels: { app: cache }
        spec:
          containers:
            - name: app
              image: redis
              volumeMounts:
                - { name: scratch, mountPath: /data }
          volumes:
            - { name: scratch, emptyDir: {} }
checks:
  budget:
    expect:
      - object: pdb/web
        has: { status: { expectedPods: 3, desiredHealthy: 2 } }
  emptied:
    expect:
      - { pods: app=web, count: 3, on: [node02], luck: "off" }
      - { pods: app=cache, count: 1, on: [node02], luck: "off" }
  back-in-service:
    expect:
      - { pods: app=web, on: [node02], luck: "off" }
      - { object: node/node01, lacks: { spec: { unschedulable: true } } }
      - { object: node/node01, unchanged: [spec.taints] }
  deployments-as-they-were:
    rule: true
    expect:
      - { object: deploy/web, unchanged: [metadata.uid, spec] }
      - { object: deploy/cache, unchanged: [metadata.uid, spec] }
  no-pod-deleted:
    rule: true
    expect:
      - pods: app in (web, cache)
        undeleted: true
        count: { min: 0 }
        ready: { min: 0 }
        luck: "off"
solution:
  look: kubectl get pods -o wide
  budget: kubectl create pdb web --selector=app=web --min-available=2
  refused:
    run: kubectl drain node01 --ignore-daemonsets --timeout=60s
    fails: true
  drain: kubectl drain node01 --ignore-daemonsets --delete-emptydir-data --timeout=60s
  uncordon: kubectl uncordon node01
  confirm: kubectl get pods -o wide
otherRoute: |
  kubectl create poddisruptionbudget web --selector='app in (web)' --max-unavailable=1
  kubectl cordon node01
  kubectl drain node01 --ignore-daemonsets --delete-emptydir-data --force --timeout=60s
  kubectl patch node node01 -p '{"spec":{"unschedulable":false}}'
wrong:
  cordon-alone:
    run: |
      kubectl create pdb web --selector=app=web --min-available=2
      kubectl cordon node01
    fails: emptied
    because: node
  selects-nothing:
    run: kubectl create pdb web --selector=run=web --min-available=2
    fails: budget
    because: field
  two-may-go:
    run: kubectl create pdb web --selector=app=web --max-unavailable=2
    fails: budget
    because: field
  delete-the-pods:
    run: |
      kubectl create pdb web --selector=app=web --min-available=2
      kubectl cordon node01
      kubectl delete pods --all
      kubectl uncordon node01
    fails: no-pod-deleted
    because: deleted
  delete-their-owners:
    run: |
      kubectl cordon node01
      kubectl delete replicasets --all
    fails: no-pod-deleted
    because: deleted
  left-cordoned:
    run: |
      kubectl create pdb web --selector=app=web --min-available=2
      kubectl drain node01 --ignore-daemonsets --delete-emptydir-data --timeout=60s
    fails: back-in-service
    because: unwanted
