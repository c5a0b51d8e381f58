apiVersion: v1
kind: Node
metadata:
  name: node01
  labels: { kubernetes.io/hostname: node01, kubernetes.io/os: linux }
  annotations: { schedlab.dev/report-interval: 30s }
status:
  capacity: { cpu: "4", memory: 8Gi, pods: "110" }
---
apiVersion: v1
kind: Pod
metadata:
  name: judge
  annotations:
    schedlab.dev/usage: cpu=2200m,memory=3500Mi
spec:
  nodeName: node01
  containers:
    - name: app
      image: nginx
