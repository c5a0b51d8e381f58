apiVersion: v1
kind: Pod
metadata:
  name: stuck
spec:
  schedulerName: nobody
  containers:
    - name: stuck
      image: nginx
