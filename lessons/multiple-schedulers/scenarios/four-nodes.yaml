cluster: empty
setup: |
  for name in node01 node02 node03 node04; do
    kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Node
  metadata:
    name: $name
    labels: {kubernetes.io/hostname: $name, kubernetes.io/os: linux}
  status:
    capacity: {cpu: "4", memory: 8Gi, pods: "110"}
  EOF
  done
  sleep 10
