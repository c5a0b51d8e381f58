kind: guided
setup: |
  kubectl create namespace blue
  sleep 2
  kubectl create deployment api -n blue --image=nginx --replicas=0
checks:
  quota:
    expect:
      - object: resourcequota/budget
        namespace: blue
        has: { spec: { hard: { requests.cpu: "1", requests.memory: 1Gi } } }
  defaults:
    expect:
      - object: limitrange/defaults
        namespace: blue
        has: { spec: { limits: [{ type: Container, defaultRequest: { cpu: 200m, memory: 128Mi } }] } }
  running:
    expect:
      - pods: app=api
        namespace: blue
        count: 3
        has: { spec: { containers: [{ resources: { requests: { cpu: 200m, memory: 128Mi } } }] } }
  template-stays:
    rule: true
    expect:
      - { object: deploy/api, namespace: blue, unchanged: [spec.template.spec] }
solution:
  quota: kubectl create quota budget -n blue --hard=requests.cpu=1,requests.memory=1Gi
  scale: kubectl scale deployment api -n blue --replicas=3
  diagnose: |
    kubectl get pods -n blue
    kubectl describe replicaset -n blue | grep -o -m1 'failed quota.*'
  defaults: |
    kubectl apply -n blue -f - <<EOF
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: defaults
    spec:
      limits:
        - type: Container
          defaultRequest: { cpu: 200m, memory: 128Mi }
    EOF
  retry: |
    kubectl rollout restart deployment api -n blue
    kubectl rollout status deployment api -n blue | tail -1
  confirm: kubectl describe quota budget -n blue
otherRoute: |
  echo '{"apiVersion":"v1","kind":"LimitRange","metadata":{"name":"defaults"},"spec":{"limits":[{"type":"Container","default":{"cpu":"0.2","memory":"128Mi"}}]}}' | kubectl create -n blue -f -
  kubectl create quota budget -n blue --hard=requests.cpu=1000m,requests.memory=1024Mi
  kubectl scale deployment api -n blue --replicas=3
wrong:
  wrong-namespace:
    run: kubectl create quota budget --hard=requests.cpu=1,requests.memory=1Gi
    fails: quota
    because: missing
  decimal-unit:
    run: kubectl create quota budget -n blue --hard=requests.cpu=1,requests.memory=1G
    fails: quota
    because: field
  requests-in-the-template:
    run: |
      kubectl create quota budget -n blue --hard=requests.cpu=1,requests.memory=1Gi
      kubectl set resources deployment api -n blue --requests=cpu=200m,memory=128Mi
      kubectl scale deployment api -n blue --replicas=3
    fails: template-stays
    because: changed
  pods-before-the-defaults:
    run: |
      kubectl scale deployment api -n blue --replicas=3
      sleep 5
      kubectl create quota budget -n blue --hard=requests.cpu=1,requests.memory=1Gi
      echo '{"apiVersion":"v1","kind":"LimitRange","metadata":{"name":"defaults"},"spec":{"limits":[{"type":"Container","defaultRequest":{"cpu":"200m","memory":"128Mi"}}]}}' | kubectl create -n blue -f -
    fails: running
    because: field
