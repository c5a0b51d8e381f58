apiVersion: v1
kind: Pod
metadata:
  name: no-hdd
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: disk
                operator: NotIn
                values: [hdd]
  containers:
    - name: app
      image: nginx
