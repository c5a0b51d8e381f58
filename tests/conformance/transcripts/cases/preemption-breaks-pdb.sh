# A PodDisruptionBudget stops an eviction, but preemption breaks it when there is no other victim.
# feature: Priority and preemption
kubectl create priorityclass high --value=1000
kubectl cordon node02
sleep 2
pod() { kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $1, labels: {app: $1}}
spec:
  priorityClassName: $2
  containers: [{name: app, image: nginx, resources: {requests: {cpu: 3}}}]
EOF
}
pod guarded '""'
kubectl create pdb guard --selector=app=guarded --min-available=1
sleep 6
kubectl get pdb
kubectl drain node01 --force --timeout=3s 2>&1 | grep 'disruption budget' | sort -u
kubectl uncordon node01
sleep 2
pod urgent high
sleep 15
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName
