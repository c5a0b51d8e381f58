kind: command
needsKubelet: Only a kubelet measures a node's memory and evicts its pods.
files:
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: cache
      labels: { app: cache }
      annotations: { schedlab.dev/usage: "memory=1Gi" }
    spec:
      containers:
        - name: app
          image: nginx
          resources: { requests: { memory: 256Mi }, limits: { memory: 2Gi } }
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: pay
      labels: { app: pay }
      annotations: { schedlab.dev/usage: "memory=6000Mi+2Mi/s" }
    spec:
      priorityClassName: high
      containers:
        - name: app
          image: nginx
          resources: { requests: { memory: 1Gi } }
setup: |
  kubectl cordon node02
  kubectl create priorityclass high --value=1000
  kubectl apply -f pods.yaml
  sleep 60
given: |
  kubectl top pods
  kubectl get pods -o custom-columns='NAME:.metadata.name,QOS:.status.qosClass,PRIORITY:.spec.priority,REQUEST:.spec..requests.memory'
wait: 400
ask:
  output: kubectl get pod cache -o jsonpath='{.status.phase}'
goal: Running
evidence: kubectl describe pods | grep -E '^(Name|Status|Message):'
options:
  budget: kubectl create pdb cache --selector=app=cache --max-unavailable=0
  toleration: |
    kubectl patch pod cache --type=json -p '[{"op":"add","path":"/spec/tolerations/-",
      "value":{"key":"node.kubernetes.io/memory-pressure","operator":"Exists"}}]'
  higher-limit: |
    kubectl patch pod cache --subresource=resize -p '{"spec":{"containers":[
      {"name":"app","resources":{"limits":{"memory":"4Gi"}}}]}}'
  higher-request: |
    kubectl patch pod cache --subresource=resize -p '{"spec":{"containers":[
      {"name":"app","resources":{"requests":{"memory":"1200Mi"}}}]}}'
answer: higher-request
