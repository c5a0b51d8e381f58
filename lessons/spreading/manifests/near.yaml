apiVersion: v1
kind: Pod
metadata:
  name: near
  labels: { app: near }
spec:
  containers:
    - name: app
      image: nginx
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector:
            matchLabels: { app: cache }
