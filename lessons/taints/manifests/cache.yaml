apiVersion: v1
kind: Pod
metadata:
  name: cache
spec:
  containers:
    - name: app
      image: nginx
  tolerations:
    - key: repair
      operator: Exists
      effect: NoExecute
      tolerationSeconds: 60
