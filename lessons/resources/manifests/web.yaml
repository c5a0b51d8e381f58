apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          cpu: 250m
          memory: 1G
        limits:
          cpu: 1
          memory: 2G
