apiVersion: v1
kind: Pod
metadata:
  name: api
spec:
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          cpu: 250m
