apiVersion: v1
kind: Pod
metadata:
  name: leak
  annotations:
    schedlab.dev/usage: memory=7Gi+5Mi/s
spec:
  nodeSelector:
    kubernetes.io/hostname: node01
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          memory: 1Gi
