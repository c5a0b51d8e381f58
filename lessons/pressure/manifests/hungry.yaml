apiVersion: v1
kind: Pod
metadata:
  name: hungry
spec:
  containers:
    - name: app
      image: polinux/stress
      command: [stress, --vm, "1", --vm-bytes, 250M, --vm-hang, "1"]
      resources:
        limits:
          memory: 100Mi
