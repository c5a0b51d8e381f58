kind: incident
needsKubelet: Only a kubelet measures a node's memory and evicts its pods.
files:
  setup.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: catalog
    spec:
      strategy: { type: Recreate }
      selector:
        matchLabels: { app: catalog }
      template:
        metadata:
          labels: { app: catalog }
          annotations: { schedlab.dev/usage: "memory=2800Mi" }
        spec:
          nodeSelector: { kubernetes.io/hostname: node01 }
          containers:
            - name: app
              image: nginx
              resources:
                requests: { memory: 3Gi }
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: checkout
    spec:
      strategy: { type: Recreate }
      selector:
        matchLabels: { app: checkout }
      template:
        metadata:
          labels: { app: checkout }
          annotations: { schedlab.dev/usage: "memory=900Mi" }
        spec:
          nodeSelector: { kubernetes.io/hostname: node01 }
          containers:
            - name: app
              image: nginx
              resources:
                requests: { memory: 128Mi }
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: indexer
    spec:
      strategy: { type: Recreate }
      selector:
        matchLabels: { app: indexer }
      template:
        metadata:
          labels: { app: indexer }
          annotations: { schedlab.dev/usage: "memory=300Mi+1Mi/s" }
        spec:
          priorityClassName: high
          nodeSelector: { kubernetes.io/hostname: node01 }
          containers:
            - name: app
              image: nginx
              resources:
                requests: { memory: 512Mi }
setup: |
  kubectl create priorityclass high --value=1000
  kubectl apply -f setup.yaml
  rm setup.yaml
  sleep 5100
checks:
  contained:
    expect:
      - object: deploy/indexer
        has:
          {
            spec:
              {
                template:
                  { spec: { containers: [{ resources: { limits: { memory: { atLeast: 1Gi, atMost: 2Gi } } } }] } },
              },
          }
  protected:
    expect:
      - object: deploy/checkout
        has:
          {
            spec: { template: { spec: { containers: [{ resources: { requests: { memory: { atLeast: 900Mi } } } }] } } },
          }
      - { pods: app=checkout, on: [node01] }
      - { pods: app=catalog, on: [node01] }
  all-stay:
    rule: true
    expect:
      - { object: deploy/catalog, unchanged: [spec.replicas, spec.template.spec.nodeSelector] }
      - { object: deploy/checkout, unchanged: [spec.replicas, spec.template.spec.nodeSelector] }
      - { object: deploy/indexer, unchanged: [spec.replicas, spec.template.spec.nodeSelector] }
solution:
  look: |
    kubectl get pods
    kubectl describe pods | grep -E '^Name:|^Message:' | cut -c1-60
  measure: |
    kubectl top pods
    sleep 120
    kubectl top pods
  rank: |
    kubectl get pods \
      -o custom-columns='NAME:.metadata.name,PRIO:.spec.priority,REQ:.spec..requests.memory'
  limit: kubectl set resources deployment indexer --limits=memory=2Gi
  request: kubectl set resources deployment checkout --requests=memory=1Gi
  confirm: |
    kubectl delete pods --field-selector=status.phase=Failed
    sleep 3600
    kubectl get pods
otherRoute: |
  kubectl set resources deployment indexer checkout --requests=memory=1500Mi --limits=memory=1500Mi
wrong:
  a-budget:
    run: kubectl create pdb checkout --selector=app=checkout --min-available=1
    fails: protected
    because: bound
  blame-the-largest:
    run: kubectl set resources deployment catalog --requests=memory=2Gi --limits=memory=2Gi
    fails: contained
    because: bound
  limit-the-victim:
    run: kubectl set resources deployment checkout --limits=memory=2Gi
    fails: protected
    because: bound
  switch-it-off:
    run: kubectl scale deployment indexer --replicas=0
    fails: all-stay
    because: changed
