apiVersion: v1
kind: Pod
metadata:
  name: shop
spec:
  initContainers:
    - name: migrate
      image: busybox
      resources:
        requests: { cpu: 2, memory: 100Mi }
  containers:
    - name: app
      image: nginx
      resources:
        requests: { cpu: 500m, memory: 300Mi }
    - name: cache
      image: redis
      resources:
        requests: { cpu: 500m, memory: 200Mi }
