apiVersion: v1
kind: Pod
metadata:
  name: db
spec:
  nodeName: node01
  containers:
    - name: db
      image: redis
      resources:
        requests:
          cpu: 2
