# A LimitRange fills in and bounds requests; a ResourceQuota caps a namespace.
# feature: Limit ranges and quotas
kubectl create namespace team
kubectl apply -n team -f - <<EOF
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits:
  - type: Container
    default: {cpu: 500m, memory: 512Mi}
    defaultRequest: {cpu: 250m, memory: 256Mi}
    min: {cpu: 100m}
    max: {cpu: "1"}
EOF
kubectl -n team create quota budget --hard=requests.cpu=1,pods=5
sleep 5
kubectl -n team run plain --image=nginx
kubectl -n team get pod plain -o jsonpath='{.spec.containers[0].resources}{"\n"}'
sized() { kubectl -n team apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec:
  containers: [{name: app, image: nginx, resources: {requests: {cpu: $2}, limits: {cpu: $2}}}]
EOF
}
sized tiny 50m
sized huge 2
sized large 900m
kubectl -n team create deployment web --image=nginx --replicas=5
sleep 10
kubectl -n team get deploy
kubectl -n team get deploy web -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].reason}{"\n"}'
kubectl -n team describe quota budget
kubectl -n team describe limitrange bounds | grep Container | sort
kubectl get pods
kubectl -n missing run lost --image=nginx
