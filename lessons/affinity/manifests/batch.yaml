apiVersion: v1
kind: Pod
metadata:
  name: batch
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: gen
                operator: NotIn
                values: ["5"]
  containers:
    - name: app
      image: nginx
