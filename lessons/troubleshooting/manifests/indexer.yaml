apiVersion: v1
kind: Pod
metadata:
  name: indexer
spec:
  schedulerName: default
  nodeSelector:
    disk: SSD
  containers:
    - name: app
      image: nginx
