kind: exam
files:
  setup.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
    spec:
      nodeSelector: { kubernetes.io/hostname: node01 }
      containers:
        - name: db
          image: redis
          resources:
            requests: { cpu: 1200m, memory: 2Gi }
  blog.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: blog
    spec:
      replicas: 3
      strategy:
        type: Recreate
      selector:
        matchLabels:
          app: blog
      template:
        metadata:
          labels:
            app: blog
        spec:
          nodeSelector:
            kubernetes.io/hostname: node01
          initContainers:
            - name: warm-up
              image: busybox
              resources:
                limits:
                  cpu: 2
          containers:
            - name: app
              image: nginx
              resources:
                requests:
                  cpu: 1500m
                  memory: 1Gi
setup: |
  kubectl apply -f setup.yaml
  sleep 3
  kubectl apply -f blog.yaml
  rm setup.yaml
  sleep 10
checks:
  running:
    expect:
      - { pods: app=blog, count: 3, on: [node01] }
      - { object: deploy/blog, has: { status: { readyReplicas: 3 } } }
  enough:
    rule: true
    expect:
      - pods: app=blog
        count: { min: 0 }
        ready: { min: 0 }
        has:
          spec:
            initContainers: [{ name: warm-up, resources: { requests: { cpu: { atLeast: 800m } } } }]
            containers: [{ name: app, resources: { requests: { cpu: { atLeast: 800m }, memory: { atLeast: 1Gi } } } }]
  the-rest-stays:
    rule: true
    expect:
      - { pod: db, untouched: true, has: { spec: { containers: [{ resources: { requests: { cpu: 1200m } } }] } } }
      - { object: node/node01, unchanged: [status.allocatable] }
      - { object: deploy/blog, unchanged: [spec.template.spec.nodeSelector] }
solution:
  look: |
    kubectl get pods
    kubectl describe pods -l app=blog | grep -o -m1 '0/3 nodes.*Insufficient cpu'
  measure: kubectl describe node node01 | grep -A12 Non-terminated
  app: kubectl set resources deployment blog -c app --requests=cpu=900m
  still-pending: |
    sleep 10
    kubectl get deployment blog
    grep -A5 initContainers blog.yaml
  init: |
    kubectl patch deployment blog -p '
    spec:
      template:
        spec:
          initContainers:
            - name: warm-up
              resources: { requests: { cpu: 900m } }'
  confirm: |
    kubectl rollout status deployment blog | tail -1
    kubectl get pods -o wide
otherRoute: |
  sed -i 's/cpu: .*/cpu: 0.8/' blog.yaml
  kubectl replace --force -f blog.yaml
wrong:
  app-alone:
    run: kubectl set resources deployment blog -c app --requests=cpu=900m
    fails: running
    because: ready
  a-third-of-the-node:
    run: |
      sed -i 's/cpu: .*/cpu: 1300m/' blog.yaml
      kubectl apply -f blog.yaml
    fails: running
    because: ready
  tiny-requests:
    run: |
      sed -i 's/cpu: .*/cpu: 100m/' blog.yaml
      kubectl apply -f blog.yaml
    fails: enough
    because: bound
  delete-the-database:
    run: |
      kubectl delete pod db
      sed -i 's/cpu: .*/cpu: 1/' blog.yaml
      kubectl apply -f blog.yaml
    fails: the-rest-stays
    because: replaced
