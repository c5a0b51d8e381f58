setup: |
  kubectl cordon node02
  kubectl run solo --image=nginx
  sleep 5
  kubectl uncordon node02
steps:
  lost:
    run: |
      kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
      docker network disconnect kind node01
      sleep 400
      docker network connect kind node01
      sleep 20
      kubectl get pods
    prints: [node01, No resources found]
