# A pod that no scheduler claims stays Pending until nodeName is set, by a Binding or by recreating it.
# feature: Manual scheduling
pod() { cat <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: $1
spec:
  schedulerName: nobody
  $2
  containers:
  - name: web
    image: nginx
EOF
}
where() { kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName; }
pod one | kubectl apply -f -
pod two > two.yaml
kubectl create -f two.yaml
sleep 5
kubectl get pods
where
kubectl get events
kubectl create -f - <<EOF
apiVersion: v1
kind: Binding
metadata:
  name: one
target:
  apiVersion: v1
  kind: Node
  name: node02
EOF
kubectl patch pod two -p '{"spec":{"nodeName":"node01"}}' 2>&1 | head -1
pod two 'nodeName: node01' > two.yaml
kubectl replace --force -f two.yaml
sleep 5
where
kubectl create -f - <<EOF
{"apiVersion": "v1", "kind": "Binding", "metadata": {"name": "one"}, "target": {"kind": "Node", "name": "node01"}}
EOF
echo "exit $?"
kubectl create -f two.yaml
kubectl get pod three
echo "exit $?"
