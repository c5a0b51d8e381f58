# YAML as kubectl reads it: 1.1 booleans, octal, dates, anchors, merge keys and repeated keys.
# feature: Validation
pod() { printf 'apiVersion: v1\nkind: Pod\nmetadata:\n  name: %s\nspec:\n  containers:\n  - name: app\n    image: nginx\n' "$1"; cat; }
for value in true yes '"yes"' 010 1.10 2024-01-15 12:30 '~'; do
  echo "-- $value"
  pod p <<EOF | kubectl create --dry-run=server -f - -o jsonpath='{.spec.tolerations[0]}{"\n"}'
  tolerations:
  - key: gpu
    value: $value
EOF
done
echo '  nodeSelector: {ssd: on}' | pod p | kubectl apply -f -; echo "exit $?"
echo '  nodeSelector: {on: a, 010: b, 1.50: c}' | pod p | kubectl create --dry-run=server -f - -o jsonpath='{.spec.nodeSelector}{"\n"}'
for value in 010 0o10 0x10 1_000 1e3 09 +5 2.0 2.5 '"5"'; do
  echo "-- $value"
  printf 'apiVersion: scheduling.k8s.io/v1\nkind: PriorityClass\nmetadata: {name: c}\nvalue: %s\nglobalDefault: No\n' "$value" |
    kubectl create --dry-run=server -f - -o jsonpath='{.value}{"\n"}'
done
echo '    resources: {requests: {cpu: .5, memory: 1e9}}' | pod p | kubectl create --dry-run=server -f - -o jsonpath='{..requests}{"\n"}'
kubectl apply -f - <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: &labels
    app: web
spec:
  replicas: 0
  selector:
    matchLabels: *labels
  template:
    metadata:
      labels:
        <<: *labels
        tier: front
    spec:
      containers:
      - &app
        name: app
        image: nginx
        args:
        - >-
          folded
          line
        - |
          kept
        - !!str 5
      - <<: *app
        name: twin
EOF
echo "exit $?"
kubectl get deploy web -o json | jq -c '.spec.template | [.metadata.labels, [.spec.containers[] | [.name, .image, .args]]]'
printf '  nodeName: node01\n  nodeName: node02\n' | pod twice > twice.yaml
kubectl create -f twice.yaml --dry-run=server -o jsonpath='{.spec.nodeName}{"\n"}'; echo "exit $?"
kubectl apply -f twice.yaml; echo "exit $?"
kubectl get pod twice -o jsonpath='{.spec.nodeName}{"\n"}'
printf 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: typed\n  labels: {version: 1.0}\n' > typed.yaml
kubectl apply -f typed.yaml; echo "exit $?"
kubectl create -f typed.yaml; echo "exit $?"
sed 's/labels/annotations/' typed.yaml | kubectl apply -f -; echo "exit $?"
sed '/labels/d; s/typed/2024/' typed.yaml | kubectl apply -f -; echo "exit $?"
kubectl create cm quoted --dry-run=client -o yaml --from-literal={a=y,b=010,c=2024-01-15,d=12:30,e=null,f=1e3,g=,h='a: b',i='#x',j=0.5.1,k='*'}
