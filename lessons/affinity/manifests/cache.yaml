apiVersion: v1
kind: Pod
metadata:
  name: cache
spec:
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 100
          preference:
            matchExpressions:
              - key: disk
                operator: In
                values: [ssd]
  containers:
    - name: app
      image: nginx
