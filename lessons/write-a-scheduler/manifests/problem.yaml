apiVersion: v1
kind: Pod
metadata:
  name: problem
  annotations:
    schedlab.dev/usage: cpu=500m,memory=800Mi
spec:
  schedulerName: least-usage
  containers:
    - name: app
      image: nginx
