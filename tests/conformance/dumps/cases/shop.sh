# Every kind of workload at rest, a stalled rollout, a full quota, and pods that are Pending for many reasons.
kubectl create namespace shop
kubectl create namespace capped
kubectl create priorityclass gold --value=1000
kubectl create quota pods --hard=pods=2,secrets=5 -n capped
kubectl apply -f - <<'YAML'
{ apiVersion: v1, kind: LimitRange, metadata: { name: defaults, namespace: capped }, spec: { limits: [{ type: Container, defaultRequest: { cpu: 50m } }] } }
YAML
kubectl apply -n shop -f - <<'YAML'
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  selector: { matchLabels: { app: agent } }
  template:
    metadata: { labels: { app: agent } }
    spec: { containers: [{ name: agent, image: 'agent:1', ports: [{ containerPort: 9100, hostPort: 9100 }] }] }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 2
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec: { priorityClassName: gold, containers: [{ name: db, image: 'postgres:17', env: [{ name: PASSWORD, value: example }] }] }
YAML
kubectl create deployment web --image=nginx:1.27 --replicas=3 -n shop
kubectl create deployment api --image=api:1 --replicas=2 -n shop
kubectl create deployment batch --image=batch:1 --replicas=3 -n capped
kubectl create job report --image=busybox -n shop
kubectl expose deployment web --port=80 -n shop
kubectl create pdb web --selector=app=web --max-unavailable=1 -n shop
kubectl set image deployment/web nginx=nginx:1.28 -n shop
kubectl set image daemonset/agent agent=agent:2 -n shop
for each in deployment/web deployment/api daemonset/agent statefulset/db; do kubectl rollout status $each -n shop; done
kubectl set resources deployment/api --requests=memory=64Gi -n shop
pod huge "{$(cpu huge 16)}"
pod gpu '{"nodeSelector":{"hardware":"gpu"}}'
pod port '{"containers":[{"name":"port","ports":[{"containerPort":9100,"hostPort":9100}]}]}'
pod lonely '{"affinity":{"podAntiAffinity":{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"kubernetes.io/hostname","namespaces":["shop"],"labelSelector":{"matchLabels":{"app":"agent"}}}]}}}'
pod gated '{"schedulingGates":[{"name":"example.com/wait"}]}'
sleep 5
dump
