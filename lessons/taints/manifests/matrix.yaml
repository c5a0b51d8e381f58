apiVersion: v1
kind: Pod
metadata:
  name: anything
spec:
  containers:
    - name: app
      image: nginx
  tolerations:
    - operator: Exists
---
apiVersion: v1
kind: Pod
metadata:
  name: plain
spec:
  containers:
    - name: app
      image: nginx
---
apiVersion: v1
kind: Pod
metadata:
  name: blue
spec:
  containers:
    - name: app
      image: nginx
  tolerations:
    - key: team
      operator: Equal
      value: blue
      effect: NoSchedule
---
apiVersion: v1
kind: Pod
metadata:
  name: red
spec:
  containers:
    - name: app
      image: nginx
  tolerations:
    - key: team
      operator: Equal
      value: red
---
apiVersion: v1
kind: Pod
metadata:
  name: any-team
spec:
  containers:
    - name: app
      image: nginx
  tolerations:
    - key: team
      operator: Exists
---
apiVersion: v1
kind: Pod
metadata:
  name: patient
spec:
  containers:
    - name: app
      image: nginx
  tolerations:
    - operator: Exists
      effect: NoExecute
      tolerationSeconds: 60
