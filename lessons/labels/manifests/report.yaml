apiVersion: v1
kind: Pod
metadata:
  name: report
  labels:
    disk: ssd
spec:
  containers:
    - name: nginx
      image: nginx
