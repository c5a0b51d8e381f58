steps:
  alias:
    run: |
      alias k=kubectl
      export do='--dry-run=client -o yaml'
  pod:
    run: |
      k run web --image=nginx $do > web.yaml
  deployment:
    run: |
      k create deployment shop --image=nginx --replicas=3 $do > shop.yaml
  explain:
    run: |
      k explain pod.spec.tolerations
    prints: ["tolerationSeconds"]
  namespace:
    run: |
      k config set-context --current --namespace=kube-system
    prints: ["modified"]
