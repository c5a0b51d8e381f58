apiVersion: v1
kind: Pod
metadata:
  name: pinned
  labels:
    app: pinned
spec:
  nodeName: node02
  containers:
    - name: pinned
      image: nginx
