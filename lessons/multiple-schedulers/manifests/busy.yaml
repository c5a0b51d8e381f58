apiVersion: v1
kind: Pod
metadata:
  name: busy
spec:
  nodeName: node01
  containers:
    - name: app
      image: nginx
      resources:
        requests: { cpu: "2", memory: 4Gi }
