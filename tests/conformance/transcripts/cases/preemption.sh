# Priority orders the queue and picks victims; preemptionPolicy Never only waits.
# feature: Priority and preemption
pod() { kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec:
  priorityClassName: $2
  nodeSelector: {kubernetes.io/hostname: node01}
  containers: [{name: app, image: nginx, resources: {requests: {cpu: $3}}}]
EOF
sleep 2
}
show() { kubectl get pods -o custom-columns=NAME:.metadata.name,PRIORITY:.spec.priority,PHASE:.status.phase,NODE:.spec.nodeName; }
kubectl create priorityclass low --value=10
kubectl create priorityclass medium --value=100
kubectl create priorityclass high --value=1000
kubectl create priorityclass polite --value=2000 --preemption-policy=Never
sleep 2
kubectl get priorityclass
pod batch low 1
pod cache medium 2
pod report low 500m
pod mistyped hihg 1
pod patient polite 2
sleep 4
kubectl get pod patient -o jsonpath='{.status.conditions[0].message}{"\n"}'
kubectl delete pod patient
pod giant high 5
kubectl get pod giant -o jsonpath='{.status.conditions[0].message}{"\n"}'
kubectl delete pod giant
pod urgent high 1500m
sleep 15
show
kubectl get events --field-selector reason=Preempted -o custom-columns=POD:.involvedObject.name,MESSAGE:.message
