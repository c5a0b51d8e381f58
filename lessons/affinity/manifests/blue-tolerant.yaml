apiVersion: v1
kind: Pod
metadata:
  name: blue
  labels:
    color: blue
spec:
  tolerations:
    - key: color
      value: blue
      effect: NoSchedule
  containers:
    - name: app
      image: nginx
