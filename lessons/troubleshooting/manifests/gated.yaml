apiVersion: v1
kind: Pod
metadata:
  name: gated
spec:
  schedulingGates:
    - name: example.com/approval
  containers:
    - name: app
      image: nginx
