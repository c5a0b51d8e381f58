# Custom columns, whole objects as YAML and JSON, and cutting them up with jq, grep and awk.
# feature: kubectl output
kubectl create cm note --from-literal=size=3 --from-literal=on=yes --from-literal=text='two words'
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: pair
  labels: {app.kubernetes.io/name: shop}
spec:
  nodeName: node01
  containers:
  - {name: app, image: nginx, resources: {requests: {cpu: 0.5, memory: 1Gi}}}
  - {name: log, image: busybox, resources: {requests: {cpu: 100m}}}
---
apiVersion: v1
kind: Pod
metadata:
  name: stuck
spec:
  containers:
  - {name: app, image: redis, resources: {requests: {cpu: 10, memory: 512Mi}}}
EOF
sleep 4
kubectl get po -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,QOS:.status.qosClass
kubectl get po -o=custom-columns='POD:metadata.name,CPU:spec.containers[*].resources.requests.cpu,MEM:{.spec.containers[0].resources.requests.memory}'
kubectl get po -o custom-columns='NAME:.metadata.name,REQUESTS:.spec.containers[*].resources' --no-headers
kubectl get po -o custom-columns='NAME:.metadata.name,APP:.metadata.labels.app\.kubernetes\.io/name'
kubectl get po -o custom-columns='POD NAME:.metadata.name,WHY:.status.conditions[?(@.type=="PodScheduled")].reason'
kubectl get po -o custom-columns=:metadata.name
kubectl get po -o custom-columns=NAME:.metadata.name --sort-by='.spec.containers[0].resources.requests.memory'
kubectl get no -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
kubectl get no,po -o custom-columns=KIND:.kind,NAME:.metadata.name
kubectl get po -A -o custom-columns=NAME:.metadata.name
kubectl get po -l no=pod -o custom-columns=NAME:.metadata.name; echo "exit $?"
printf 'NAME  NODE\nmetadata.name  spec.nodeName\n' > columns.txt
kubectl get po -o custom-columns-file=columns.txt
kubectl get po -o custom-columns=NAME; echo "exit $?"
kubectl get po -o custom-columns=NAME=.metadata.name; echo "exit $?"
kubectl get po -o custom-columns=NAME:.metadata.name, NODE:.spec.nodeName; echo "exit $?"
kubectl get po -o custom-columns; echo "exit $?"
kubectl get po -o custom-column=NAME:.metadata.name; echo "exit $?"
kubectl get po -o 'custom-columns=IMAGE:.spec.containers[1].image'; echo "exit $?"
kubectl get po -o yml; echo "exit $?"
kubectl get po stuck -o yaml
kubectl get cm note -o json
kubectl get cm note -o YAML
kubectl get po -l no=pod -o yaml
kubectl get po -l no=pod -o json
kubectl get po nope -o yaml; echo "exit $?"
kubectl get po nope nada -o yaml; echo "exit $?"
kubectl get no -o json | jq -c '.items[] | {name: .metadata.name, taints: .spec.taints}'
kubectl get no -o json | jq -r '.items[] | select(.spec.taints == null) | .metadata.name'
kubectl get po -o json | jq -r '.items[] | [.metadata.name, .spec.nodeName // "none"] | @tsv'
kubectl get po pair -o json | jq '.spec.containers | map(.resources.requests)'
kubectl get po pair -o yaml | grep -A3 ' requests:'
kubectl describe no node01 | grep -A6 'Allocated resources'
kubectl get po --no-headers | awk '$3 != "Running" {print $1}' | xargs kubectl delete po
