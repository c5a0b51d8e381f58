files:
  setup.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: node01
      labels: { kubernetes.io/hostname: node01, kubernetes.io/os: linux }
    status:
      capacity: { cpu: "2", memory: 2Gi, pods: "110" }
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: cache
      annotations: { schedlab.dev/usage: "cpu=80m,memory=300Mi" }
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            requests: { cpu: 100m, memory: 100Mi }
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
      annotations: { schedlab.dev/usage: "cpu=200m,memory=450Mi" }
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            limits: { cpu: 500m, memory: 500Mi }
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: logs
      annotations: { schedlab.dev/usage: "cpu=30m,memory=120Mi" }
    spec:
      containers:
        - name: app
          image: nginx
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
      annotations: { schedlab.dev/usage: "cpu=100m,memory=100Mi+5Mi/s" }
    spec:
      containers:
        - name: app
          image: nginx
          resources:
            requests: { cpu: 250m, memory: 200Mi }
            limits: { memory: 300Mi }
setup: |
  kubectl delete node node01 node02
  sleep 120
  kubectl apply -f setup.yaml
  kubectl create priorityclass high --value=1000
  sleep 10
  kubectl apply -f pods.yaml
  rm setup.yaml pods.yaml
  sleep 3
