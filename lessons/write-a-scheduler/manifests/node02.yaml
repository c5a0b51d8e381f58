apiVersion: v1
kind: Node
metadata:
  name: node02
  labels: { kubernetes.io/hostname: node02, kubernetes.io/os: linux }
  annotations: { schedlab.dev/report-interval: 30s }
status:
  capacity: { cpu: "4", memory: 8Gi, pods: "110" }
---
apiVersion: v1
kind: Pod
metadata:
  name: wiki
  annotations:
    schedlab.dev/usage: cpu=400m,memory=800Mi
spec:
  nodeName: node02
  containers:
    - name: app
      image: nginx
