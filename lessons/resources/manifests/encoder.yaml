apiVersion: v1
kind: Pod
metadata:
  name: encoder
spec:
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          cpu: 700m
