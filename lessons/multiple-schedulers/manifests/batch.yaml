apiVersion: v1
kind: Pod
metadata:
  name: batch
spec:
  schedulerName: packer
  containers:
    - name: app
      image: nginx
      resources:
        requests: { cpu: 500m, memory: 1Gi }
