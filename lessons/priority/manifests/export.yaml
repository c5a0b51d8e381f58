apiVersion: v1
kind: Pod
metadata:
  name: export
spec:
  priorityClassName: low
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          cpu: 3
