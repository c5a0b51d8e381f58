setup: |
  kubectl create deployment shop --image=nginx:1.27
  kubectl run web --image=nginx --overrides='{"spec":{"containers":[{"name":"web","image":"nginx","resources":{"requests":{"cpu":"100m"}}}]}}'
  sleep 10
steps:
  resize:
    run: |
      kubectl patch pod web --subresource resize -p '
      spec:
        containers:
        - name: web
          resources: {requests: {cpu: 200m}}'
    prints: ["patched"]
  replace:
    run: |
      kubectl get pod web -o yaml > web.yaml
      kubectl replace --force -f web.yaml
    prints: ["replaced"]
  rollout:
    run: |
      kubectl set image deploy/shop nginx=nginx:1.28
      kubectl rollout status deploy/shop
      kubectl rollout undo deploy/shop
    prints: ["rolled back"]
  restart:
    run: |
      kubectl rollout restart deploy/shop
    prints: ["restarted"]
