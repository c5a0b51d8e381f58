steps:
  unstated:
    run: |
      kubectl create quota budget --hard=requests.cpu=1,pods=10
      sleep 5
      kubectl run plain --image=nginx
    fails: true
    prints: ["must specify requests.cpu"]
  exceeded:
    run: |
      kubectl create deployment api --image=nginx --replicas=0
      kubectl set resources deployment api --requests=cpu=400m
      kubectl scale deployment api --replicas=3
      sleep 10
      kubectl get pods
      kubectl get quota budget
      kubectl describe replicaset | grep -o -m1 'exceeded quota.*'
    prints: ["requests.cpu: 800m/1", "exceeded quota: budget"]
    omits: ["Pending"]
