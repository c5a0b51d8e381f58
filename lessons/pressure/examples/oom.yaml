steps:
  killed:
    run: |
      kubectl apply -f manifests/hungry.yaml
      sleep 60
      kubectl get pod hungry
      kubectl describe pod hungry | grep -A7 '^    State'
    prints: [CrashLoopBackOff, OOMKilled, "137"]
