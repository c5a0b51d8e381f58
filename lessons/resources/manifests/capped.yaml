apiVersion: v1
kind: Pod
metadata:
  name: capped
spec:
  containers:
    - name: app
      image: nginx
      resources:
        limits:
          cpu: 500m
          memory: 256Mi
