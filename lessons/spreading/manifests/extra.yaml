apiVersion: v1
kind: Pod
metadata:
  name: extra
  labels: { app: web }
spec:
  containers:
    - name: app
      image: nginx
  topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
      labelSelector:
        matchLabels: { app: webapp }
