# What describe, get and events show of a pod that cannot be placed.
# feature: kubectl output
kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: stuck
  labels: {app: web, env: prod}
spec:
  nodeSelector: {disk: ssd}
  tolerations: [{key: gpu, value: "true", effect: NoSchedule}]
  containers:
  - name: web
    image: nginx:1.27
    resources:
      requests: {cpu: 250m, memory: 64Mi}
      limits: {memory: 128Mi}
EOF
sleep 5
kubectl get pod stuck -o wide
kubectl describe pod stuck | sed -n '/^Name:/p;/^Node:/p;/^Labels:/,/^Status:/p;/^    Limits:/,/^    Environment:/p;/^Conditions:/,/PodScheduled/p;/^QoS/,$p'
kubectl get events
kubectl get pod stuck -o yaml | sed -n '/^status:/,$p'
kubectl logs stuck
kubectl wait --for=condition=Ready pod/stuck --timeout=3s
echo "exit $?"
kubectl label node node01 disk=ssd
kubectl wait --for=condition=Ready pod/stuck --timeout=60s
kubectl get events --field-selector reason=Scheduled -o custom-columns=TYPE:.type,REASON:.reason,MESSAGE:.message
