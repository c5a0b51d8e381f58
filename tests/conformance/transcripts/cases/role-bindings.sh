# The bindings that a second scheduler's manifest holds are stored, checked and shown.
# feature: kubectl output
cat > bindings.yaml <<EOF
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: "team:packer"}
subjects:
- {kind: ServiceAccount, name: packer, namespace: kube-system}
- {kind: User, name: ada}
roleRef: {kind: ClusterRole, name: "system:kube-scheduler"}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: packer}
subjects:
- {kind: Group, name: ops}
roleRef: {kind: Role, name: reader, apiGroup: rbac.authorization.k8s.io}
EOF
# The simulator adds a warning that access control is not simulated.
kubectl apply -f bindings.yaml 2>/dev/null
kubectl apply -f bindings.yaml
kubectl get clusterrolebinding team:packer -o wide
kubectl get rolebindings
kubectl get clusterrolebinding team:packer -o jsonpath='{.roleRef} {.subjects}{"\n"}'
kubectl describe -f bindings.yaml
kubectl patch rolebinding packer -p '{"roleRef":{"name":"writer"}}'
kubectl create -f - <<EOF
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: faulty}
subjects:
- {kind: ServiceAccount, name: A_b, apiGroup: x}
- {kind: Robot}
roleRef: {kind: Role, apiGroup: y}
EOF
kubectl delete -f bindings.yaml
