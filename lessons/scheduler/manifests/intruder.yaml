apiVersion: v1
kind: Pod
metadata:
  name: intruder
spec:
  nodeName: controlplane
  containers:
    - name: intruder
      image: nginx
