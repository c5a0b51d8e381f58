steps:
  pod:
    run: |
      kubectl run web --image=nginx --overrides='{"spec":{"priorityClassName":"hihg"}}'
    fails: true
    prints: ["no PriorityClass with name hihg was found"]
  deployment:
    run: |
      kubectl apply -f manifests/shop.yaml
      sleep 5
      kubectl get deployments,pods
      kubectl describe replicaset -l app=shop | grep -o 'Error creating.*'
    prints: ["0/1", "no PriorityClass with name high-priority was found"]
    omits: ["Pending"]
