# One pod per eligible node: the tolerations and affinity a DaemonSet adds, and how it follows nodes.
# feature: DaemonSets
nodes() { kubectl get pods -l app=agent -o jsonpath='{range .items[*]}{.spec.nodeName} {.status.phase}{"\n"}{end}' | sort; }
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      containers: [{name: agent, image: fluentd}]
EOF
sleep 8
kubectl get ds
nodes
kubectl get pods --field-selector spec.nodeName=node01 -o jsonpath='{range .items[0].spec.tolerations[*]}{.key} {.effect} {.tolerationSeconds}{"\n"}{end}'
kubectl get pods --field-selector spec.nodeName=node01 -o jsonpath='{.items[0].spec.affinity}{"\n"}'
kubectl scale ds agent --replicas=5 > /dev/null 2>&1
echo "exit $?"
kubectl cordon node02
kubectl delete pods --field-selector spec.nodeName=node02 > /dev/null
sleep 8
nodes
kubectl patch ds agent --type=json -p '[{"op":"add","path":"/spec/template/spec/tolerations","value":[{"key":"node-role.kubernetes.io/control-plane","effect":"NoSchedule"}]}]'
sleep 20
kubectl rollout status ds/agent
nodes
kubectl apply -f - <<EOF
apiVersion: v1
kind: Node
metadata:
  name: node03
  labels: {kubernetes.io/hostname: node03, monitored: "yes"}
status:
  capacity: {cpu: "2", memory: 4Gi, pods: "110"}
  allocatable: {cpu: "2", memory: 4Gi, pods: "110"}
EOF
sleep 20
kubectl get ds
kubectl patch ds agent -p '{"spec":{"template":{"spec":{"nodeSelector":{"monitored":"yes"}}}}}'
sleep 15
kubectl get ds -o wide
nodes
