apiVersion: v1
kind: Pod
metadata:
  name: hopeful
spec:
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          memory: 1Gi
        limits:
          memory: 16Gi
