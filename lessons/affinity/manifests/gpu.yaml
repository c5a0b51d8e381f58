apiVersion: v1
kind: Pod
metadata:
  name: gpu
spec:
  nodeSelector:
    gpu: nvidia
  containers:
    - name: app
      image: nginx
