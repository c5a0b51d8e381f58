apiVersion: v1
kind: Pod
metadata:
  name: tolerant
spec:
  containers:
    - name: app
      image: nginx
  tolerations:
    - key: team
      operator: Equal
      value: blue
      effect: NoSchedule
