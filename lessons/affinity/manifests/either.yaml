apiVersion: v1
kind: Pod
metadata:
  name: either
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: disk
                operator: In
                values: [ssd]
              - key: gen
                operator: Gt
                values: ["4"]
          - matchExpressions:
              - key: disk
                operator: DoesNotExist
  containers:
    - name: app
      image: nginx
