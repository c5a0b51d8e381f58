apiVersion: v1
kind: Pod
metadata:
  name: report
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: disk
                operator: In
                values: [hdd]
          - matchExpressions:
              - key: gen
                operator: Gt
                values: ["4"]
  containers:
    - name: app
      image: nginx
