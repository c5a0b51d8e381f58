# What the API server and kubectl say to common mistakes. A rejected object changes nothing.
# feature: Validation
try() { echo "-- $1"; cat > m.yaml; kubectl apply -f m.yaml; echo "exit $?"; }
try 'misspelt field' <<EOF
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  nodeselector: {disk: ssd}
  containers: [{name: web, image: nginx}]
EOF
try 'tolerations under the container' <<EOF
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  containers:
  - name: web
    image: nginx
    tolerations: [{operator: Exists}]
EOF
try 'unquoted yes' <<EOF
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  nodeSelector:
    gpu: yes
  containers: [{name: web, image: nginx}]
EOF
try 'bad name, no containers' <<EOF
apiVersion: v1
kind: Pod
metadata: {name: My_Pod}
spec: {}
EOF
try 'Exists with a value' <<EOF
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  tolerations: [{key: gpu, operator: Exists, value: "true"}]
  containers: [{name: web, image: nginx}]
EOF
try 'seconds without NoExecute' <<EOF
apiVersion: v1
kind: Pod
metadata: {name: a}
spec:
  tolerations: [{key: gpu, operator: Exists, effect: NoSchedule, tolerationSeconds: 60}]
  containers: [{name: web, image: nginx}]
EOF
try 'selector does not match the template' <<EOF
apiVersion: apps/v1
kind: ReplicaSet
metadata: {name: a}
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: front}
    spec:
      containers: [{name: web, image: nginx}]
EOF
try 'wrong apiVersion' <<EOF
apiVersion: v1
kind: Deployment
metadata: {name: a}
EOF
try 'replicas on a DaemonSet' <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: a}
spec:
  replicas: 2
  selector:
    matchLabels: {app: a}
  template:
    metadata:
      labels: {app: a}
    spec:
      containers: [{name: web, image: nginx}]
EOF
try 'one good document, one bad' <<EOF
apiVersion: v1
kind: Pod
metadata: {name: good}
spec:
  containers: [{name: web, image: nginx}]
---
apiVersion: v1
kind: Pod
metadata: {name: bad}
spec:
  containers: [{name: web}]
EOF
try 'empty file' < /dev/null
kubectl apply -f missing.yaml
kubectl get podz
kubectl get pods --labels app=web
kubectl get pods,rs,ds -o name
