apiVersion: v1
kind: Pod
metadata:
  name: checkout
spec:
  priorityClassName: high
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          cpu: 2
