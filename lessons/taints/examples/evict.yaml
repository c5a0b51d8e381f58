setup: |
  kubectl cordon node02
  kubectl run web --image=nginx
  kubectl apply -f manifests/cache.yaml
  sleep 120
  kubectl uncordon node02
steps:
  taint:
    run: |
      kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
      kubectl taint node node01 repair:NoExecute
      sleep 50
      kubectl get pods
    prints: ["web     node01", "cache   1/1     Running"]
    omits: ["web     1/1"]
  later:
    run: |
      sleep 20
      kubectl get pods
    prints: ["No resources found"]
