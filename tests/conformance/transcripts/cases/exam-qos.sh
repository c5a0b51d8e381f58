# The three QoS classes, and writing down the pods that would be evicted first.
# feature: Resources
alias k=kubectl
k create namespace qos
cat <<EOF | k apply -n qos -f -
apiVersion: v1
kind: Pod
metadata: {name: equal}
spec:
  containers:
  - name: app
    image: nginx
    resources:
      limits: {memory: 200Mi, cpu: 700m}
      requests: {memory: 200Mi, cpu: "0.7"}
---
apiVersion: v1
kind: Pod
metadata: {name: memory-only}
spec:
  containers:
  - {name: app, image: nginx, resources: {limits: {memory: 200Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: nothing}
spec:
  containers:
  - {name: app, image: nginx, resources: {limits: {ephemeral-storage: 1Gi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: with-init}
spec:
  nodeSelector: {kubernetes.io/hostname: node02}
  initContainers:
  - {name: setup, image: busybox, command: [sh, -c, "true"]}
  - {name: logs, image: busybox, restartPolicy: Always, resources: {requests: {cpu: 50m}}}
  containers:
  - {name: app, image: nginx, resources: {limits: {memory: 200Mi, cpu: 1}}}
---
apiVersion: v1
kind: Pod
metadata: {name: pod-level}
spec:
  nodeSelector: {kubernetes.io/hostname: node01}
  resources:
    limits: {memory: 200Mi, cpu: 1}
  containers:
  - {name: app, image: nginx}
  - {name: cache, image: redis}
EOF
sleep 3
k -n qos get pods -o custom-columns='NAME:.metadata.name,QOS:.status.qosClass,CPU:.spec.containers[*].resources.requests.cpu'
k -n qos describe pods | grep -E '^Name:|^QoS'
k -n qos describe pod | grep -A 3 -E 'Requests|^Name:' | grep -E 'Name:|cpu|memory'
k -n qos get pod -o jsonpath="{range .items[*]}{.metadata.name}{.spec.containers[*].resources}{'\n'}"
k -n qos get pod -o json | jq -r '.items[] | select(.status.qosClass == "BestEffort") | .metadata.name' > first.txt
cat first.txt
k -n qos get pods --field-selector status.qosClass=BestEffort; echo "exit $?"
k -n qos describe pod with-init
k -n qos describe pod pod-level
k describe node node01 | awk '$2 == "pod-level" {print $3, $5, $7, $9}'
k delete namespace qos
k get pods -n qos
