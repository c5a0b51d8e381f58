setup: |
  kubectl create deployment shop --image=nginx
  kubectl run web --image=nginx
  sleep 40
steps:
  set:
    run: |
      kubectl set resources deploy shop --requests=cpu=250m,memory=128Mi --limits=memory=256Mi
    prints: ["updated"]
  room:
    run: |
      kubectl describe node node01 | grep -A7 'Allocated resources'
    prints: ["Requests"]
  usage:
    run: |
      kubectl top nodes
      kubectl top pods --sort-by=memory
    prints: ["MEMORY"]
  qos:
    run: |
      kubectl get pod web -o jsonpath='{.status.qosClass}'
    prints: ["BestEffort"]
  quota:
    run: |
      kubectl create quota team --hard=requests.cpu=2,pods=10
      kubectl describe quota,limitrange
    prints: ["requests.cpu"]
