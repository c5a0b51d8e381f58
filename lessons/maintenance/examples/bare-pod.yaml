setup: |
  kubectl cordon node02
  kubectl run solo --image=nginx
  sleep 5
  kubectl uncordon node02
steps:
  refused:
    run: kubectl drain node01 --ignore-daemonsets
    fails: true
    prints: [node/node01 cordoned, declare no controller]
  forced:
    run: |
      kubectl drain node01 --ignore-daemonsets --force
      kubectl get pods
    prints: [pod/solo evicted, No resources found]
