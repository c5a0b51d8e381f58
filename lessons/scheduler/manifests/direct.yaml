apiVersion: v1
kind: Pod
metadata:
  name: direct
spec:
  schedulerName: nobody
  nodeName: node02
  containers:
    - name: direct
      image: nginx
