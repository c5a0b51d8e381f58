apiVersion: v1
kind: Pod
metadata:
  name: report
spec:
  nodeSelector:
    disk: ssd
  containers:
    - name: app
      image: nginx
      resources:
        requests:
          cpu: 2
