apiVersion: v1
kind: Node
metadata:
  name: node03
  labels: { kubernetes.io/hostname: node03, kubernetes.io/os: linux }
  annotations: { schedlab.dev/report-interval: 30s }
status:
  capacity: { cpu: "4", memory: 8Gi, pods: "110" }
---
apiVersion: v1
kind: Pod
metadata:
  name: scoreboard
  annotations:
    schedlab.dev/usage: cpu=800m,memory=1400Mi
spec:
  nodeName: node03
  containers:
    - name: app
      image: nginx
