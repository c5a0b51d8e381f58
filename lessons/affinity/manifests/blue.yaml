apiVersion: v1
kind: Pod
metadata:
  name: blue
  labels:
    color: blue
spec:
  tolerations:
    - key: color
      value: blue
      effect: NoSchedule
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: color
                operator: In
                values: [blue]
  containers:
    - name: app
      image: nginx
