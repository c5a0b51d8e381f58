apiVersion: apps/v1
kind: Deployment
metadata:
  name: batch
spec:
  replicas: 2
  selector:
    matchLabels:
      app: batch
  template:
    metadata:
      labels:
        app: batch
    spec:
      priorityClassName: low
      containers:
        - name: app
          image: busybox
          command: [sleep, infinity]
          resources:
            requests:
              cpu: 3
