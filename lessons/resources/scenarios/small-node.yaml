files:
  node01.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: node01
      labels: { kubernetes.io/hostname: node01, kubernetes.io/os: linux }
    status:
      capacity: { cpu: "2", memory: 3G, pods: "110" }
setup: |
  kubectl delete node node01 node02
  sleep 120
  kubectl apply -f node01.yaml
  rm node01.yaml
  sleep 10
  kubectl apply -f manifests/web.yaml
  kubectl annotate pod web schedlab.dev/usage=cpu=100m,memory=300M
  sleep 30
