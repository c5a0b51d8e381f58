setup: |
  kubectl create quota budget --hard=requests.cpu=2
  sleep 5
steps:
  look:
    run: |
      kubectl create deployment web --image=nginx
      kubectl get deployment,pods
      kubectl describe replicaset -l app=web | grep FailedCreate | tail -1
    prints: [0/1, FailedCreate, must specify requests.cpu]
    omits: [Pending]
