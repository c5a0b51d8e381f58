kind: choose
needsKubelet: Only a kubelet measures a node's memory and evicts its pods.
files:
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
      labels: { app: db }
      annotations: { schedlab.dev/usage: "memory=3800Mi" }
    spec:
      containers:
        - name: app
          image: nginx
          resources: { limits: { cpu: 1, memory: 4Gi } }
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: logs
      labels: { app: logs }
      annotations: { schedlab.dev/usage: "memory=300Mi" }
    spec:
      containers:
        - name: app
          image: nginx
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: search
      labels: { app: search }
      annotations: { schedlab.dev/usage: "memory=3000Mi+2Mi/s" }
    spec:
      containers:
        - name: app
          image: nginx
          resources: { requests: { memory: 1Gi } }
setup: |
  kubectl cordon node02
  kubectl apply -f pods.yaml
  sleep 60
given: |
  kubectl top pods
  kubectl get pods -o custom-columns='NAME:.metadata.name,QOS:.status.qosClass,PRIORITY:.spec.priority,REQUEST:.spec..requests.memory'
wait: 400
ask:
  output: kubectl get pods --field-selector=status.phase=Failed -o name
evidence: kubectl describe pods | grep -E '^(Name|Status|Message):'
options:
  best-effort: pod/logs
  largest: pod/db
  furthest-over: pod/search
  both: "pod/logs\npod/search"
answer: furthest-over
