setup: |
  kubectl cordon node02
  kubectl create deployment shop --image=nginx
steps:
  commands:
    run: |
      kubectl set resources deployment shop --requests=cpu=100m,memory=128Mi --limits=memory=256Mi
      kubectl run web --image=nginx --dry-run=client -o yaml > web.yaml
      kubectl set resources -f web.yaml --local --requests=cpu=100m -o yaml | kubectl apply -f -
      kubectl create quota budget --hard=requests.cpu=2,limits.memory=4Gi,pods=10
      kubectl describe node node01 | grep -A5 'Allocated resources'
    prints: ["resource requirements updated", "pod/web created", "resourcequota/budget created"]
