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
---
apiVersion: v1
kind: Pod
metadata:
  name: red
  labels:
    color: red
spec:
  tolerations:
    - key: color
      value: red
      effect: NoSchedule
  containers:
    - name: app
      image: nginx
---
apiVersion: v1
kind: Pod
metadata:
  name: plain
spec:
  containers:
    - name: app
      image: nginx
