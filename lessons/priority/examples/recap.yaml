setup: |
  kubectl create deployment web --image=nginx
  sleep 5
steps:
  commands:
    run: |
      kubectl create priorityclass high --value=1000
      kubectl get pc --sort-by=.value
      kubectl patch deploy web -p '{"spec":{"template":{"spec":{"priorityClassName":"high"}}}}'
      sleep 10
      kubectl get pods -o custom-columns=POD:.metadata.name,PRIORITY:.spec.priority
    prints: ["deployment.apps/web patched", "   1000\n"]
