apiVersion: v1
kind: Pod
metadata:
  name: report
  labels: { app: report }
spec:
  containers:
    - name: app
      image: nginx
      resources:
        requests: { cpu: 3500m, memory: 7Gi }
  nodeSelector:
    kubernetes.io/hostname: node02
