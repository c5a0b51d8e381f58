apiVersion: apps/v1
kind: Deployment
metadata:
  name: burst
spec:
  replicas: 6
  selector:
    matchLabels: { app: burst }
  template:
    metadata:
      labels: { app: burst }
      annotations:
        schedlab.dev/usage: cpu=500m,memory=800Mi
    spec:
      schedulerName: least-usage
      containers:
        - name: app
          image: nginx
