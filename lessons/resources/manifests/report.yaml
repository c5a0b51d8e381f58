apiVersion: v1
kind: Pod
metadata:
  name: report
spec:
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          cpu: 2
