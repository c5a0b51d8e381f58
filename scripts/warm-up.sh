# A typical session, which sim.js runs in the simulator before it saves V8's code cache. It prints nothing.
kubectl create -f - > /dev/null <<'EOF'
{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a", "labels": {"kubernetes.io/hostname": "a", "zone": "a"}},
 "status": {"capacity": {"cpu": "4", "memory": "8Gi", "pods": "110"}}}
{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "b", "labels": {"kubernetes.io/hostname": "b", "zone": "b"}},
 "spec": {"taints": [{"key": "spot", "effect": "NoSchedule"}]},
 "status": {"capacity": {"cpu": "4", "memory": "8Gi", "pods": "110"}}}
EOF
kubectl apply -f - > /dev/null <<'EOF'
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: nginx
          resources:
            requests: {cpu: 100m, memory: 64Mi}
      tolerations:
        - {key: spot, operator: Exists}
      topologySpreadConstraints:
        - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 1, preference: {matchExpressions: [{key: zone, operator: In, values: [a]}]}}
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
EOF
kubectl run plain --image nginx > /dev/null
sleep 60
kubectl get pods -o wide | wc -l > /dev/null
