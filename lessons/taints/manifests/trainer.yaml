apiVersion: v1
kind: Pod
metadata:
  name: trainer
spec:
  containers:
    - name: app
      image: nginx
  tolerations:
    - key: gpu
      operator: Equal
      value: a100
      effect: NoSchedule
