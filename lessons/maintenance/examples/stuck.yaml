setup: |
  kubectl cordon node02
  kubectl create deployment api --image=nginx
  sleep 5
  kubectl uncordon node02
steps:
  stuck:
    run: |
      kubectl create pdb api --selector=app=api --min-available=1
      kubectl get pdb
      kubectl drain node01 --ignore-daemonsets --timeout=5s
    fails: true
    prints: [would violate the pod's disruption budget, global timeout reached]
  freed:
    run: |
      kubectl scale deployment api --replicas=2
      sleep 10
      kubectl drain node01 --ignore-daemonsets --timeout=60s
    prints: [node/node01 drained]
