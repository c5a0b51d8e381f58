apiVersion: v1
kind: Pod
metadata:
  name: loner
  labels: { app: loner }
spec:
  containers:
    - name: app
      image: nginx
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector:
            matchLabels: { app: web }
