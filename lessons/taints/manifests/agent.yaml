apiVersion: v1
kind: Pod
metadata:
  name: agent
spec:
  containers:
    - name: app
      image: nginx
  tolerations:
    - operator: Exists
      effect: NoSchedule
