kind: choose
needsKubelet: Only a kubelet measures a node's memory and evicts its pods.
files:
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: batch
      labels: { app: batch }
      annotations: { schedlab.dev/usage: "memory=1500Mi" }
    spec:
      priorityClassName: low
      containers:
        - name: app
          image: nginx
          resources: { requests: { memory: 2Gi } }
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: pay
      labels: { app: pay }
      annotations: { schedlab.dev/usage: "memory=3500Mi+2Mi/s" }
    spec:
      priorityClassName: high
      containers:
        - name: app
          image: nginx
          resources: { requests: { memory: 1Gi } }
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      labels: { app: web }
      annotations: { schedlab.dev/usage: "memory=2200Mi" }
    spec:
      containers:
        - name: app
          image: nginx
          resources: { requests: { memory: 2Gi } }
setup: |
  kubectl cordon node02
  kubectl create priorityclass low --value=-10
  kubectl create priorityclass high --value=1000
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
  lowest-priority: pod/batch
  the-leak: pod/pay
  lowest-of-those-over: pod/web
answer: lowest-of-those-over
