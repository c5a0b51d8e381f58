apiVersion: v1
kind: Pod
metadata:
  name: backup
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: disk
                operator: In
                values: [ssd]
              - key: disk
                operator: In
                values: [hdd]
  containers:
    - name: app
      image: nginx
