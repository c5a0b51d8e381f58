setup: |
  kubectl run cache --image=redis
  kubectl apply -f manifests/web.yaml
  sleep 10
steps:
  pod:
    run: |
      kubectl get pod cache -o yaml | sed '/^  nodeName:/d; /^status:/,$d' > cache.yaml
      kubectl replace --force -f cache.yaml
    prints: ["pod/cache replaced"]
  deployment:
    run: |
      kubectl set image deploy/web app=nginx:1.26
      kubectl set resources deploy/web --requests=cpu=100m
      kubectl rollout restart deploy/web
      kubectl rollout undo deploy/web --to-revision=1
    prints: ["restarted", "rolled back"]
