apiVersion: v1
kind: Pod
metadata:
  name: web
  labels:
    app: web
spec:
  nodeSelector:
    disk: ssd
  containers:
    - name: nginx
      image: nginx
