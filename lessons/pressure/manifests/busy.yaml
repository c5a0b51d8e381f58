apiVersion: v1
kind: Pod
metadata:
  name: busy
spec:
  containers:
    - name: app
      image: polinux/stress
      command: [stress, --cpu, "2"]
      resources:
        limits:
          cpu: 500m
