# With no nodes at all the message is different, and the first node to join takes the pod.
# feature: Scheduling queue
kubectl delete nodes --all
sleep 2
kubectl run web --image=nginx
sleep 4
kubectl get pod web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}: {.message}{"\n"}{end}'
kubectl get events --field-selector involvedObject.name=web -o jsonpath='{range .items[*]}{.type} {.reason}: {.message}{"\n"}{end}' | sort -u
kubectl apply -f - <<'EOF'
{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "node03"}, "status": {"capacity": {"cpu": "2", "memory": "4Gi", "pods": "10"}}}
EOF
sleep 20
k get pod web -o jsonpath='{.status.phase} {.spec.nodeName}{"\n"}'
