setup: |
  kubectl create deployment shop --image=nginx
steps:
  create:
    run: |
      kubectl create priorityclass high --value=1000
      kubectl create priorityclass polite --value=1000 --preemption-policy=Never
    prints: ["created"]
  use:
    run: |
      kubectl patch deploy shop -p '{"spec":{"template":{"spec":{"priorityClassName":"high"}}}}'
    prints: ["patched"]
  list:
    run: |
      kubectl get pods -o custom-columns=NAME:.metadata.name,PRIORITY:.spec.priority
    prints: ["1000"]
