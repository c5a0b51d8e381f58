# The three taint effects, adding and removing them, and the control plane's own taint.
# feature: Taints and tolerations
where() { kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName; }
kubectl describe node controlplane | grep Taints
kubectl describe node node01 | grep -i "Taints:" -A 1
kubectl taint nodes node02 spot=true:PreferNoSchedule
sleep 2
kubectl run old --image=nginx
sleep 5
kubectl taint nodes node01 key1=value1:NoSchedule
kubectl taint nodes node01 key1=value2:NoSchedule
kubectl taint nodes node01 key1=value1
kubectl taint nodes node01 key1=value1:Never 2>&1 | head -1
sleep 2
kubectl run reluctant --image=nginx
sleep 5
where
kubectl taint nodes node02 spot=true:NoSchedule
sleep 2
kubectl run mosquito --image=nginx
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: bee
spec:
  containers:
  - name: web
    image: nginx
  tolerations:
  - key: key1
    operator: Equal
    value: value1
    effect: NoSchedule
EOF
sleep 5
where
kubectl get pod mosquito -o jsonpath='{.status.conditions[0].message}{"\n"}'
kubectl describe node node02 | grep -i "Taints:" -A 2
kubectl taint nodes controlplane node-role.kubernetes.io/control-plane:NoSchedule-
sleep 15
where
kubectl taint nodes node01 maintenance=now:NoExecute
sleep 8
where
kubectl taint nodes node01 key1=value1:NoSchedule-
kubectl taint nodes node01 key1=value1:NoSchedule-
kubectl taint nodes node02 spot-
kubectl get nodes -o custom-columns='NAME:.metadata.name,TAINTS:.spec.taints[*].key'
