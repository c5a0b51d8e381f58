apiVersion: v1
kind: Pod
metadata:
  name: trainer
spec:
  nodeSelector:
    disk: ssd
    gpu: "true"
  containers:
    - name: nginx
      image: nginx
