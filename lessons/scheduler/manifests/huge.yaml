apiVersion: v1
kind: Pod
metadata:
  name: huge
spec:
  containers:
    - name: huge
      image: nginx
      resources:
        requests:
          cpu: 6
