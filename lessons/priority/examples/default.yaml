steps:
  default:
    run: |
      kubectl run before --image=nginx
      kubectl create priorityclass normal --value=50 --global-default
      kubectl run after --image=nginx
      kubectl get pods -o custom-columns=POD:.metadata.name,CLASS:.spec.priorityClassName,PRIORITY:.spec.priority
    prints: ["after    normal   50", "before   <none>   0"]
