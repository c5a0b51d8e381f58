apiVersion: v1
kind: Pod
metadata:
  name: trainer
spec:
  priorityClassName: high-polite
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          cpu: 2
