apiVersion: v1
kind: Pod
metadata:
  name: search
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
        - weight: 60
          preference:
            matchExpressions:
              - key: disk
                operator: In
                values: [hdd]
        - weight: 60
          preference:
            matchExpressions:
              - key: gen
                operator: Lt
                values: ["4"]
  containers:
    - name: app
      image: nginx
