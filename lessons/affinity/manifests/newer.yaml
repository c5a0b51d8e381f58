apiVersion: v1
kind: Pod
metadata:
  name: newer
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: gen
                operator: Gt
                values: ["4"]
  containers:
    - name: app
      image: nginx
