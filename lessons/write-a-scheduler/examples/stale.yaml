setup: |
  kubectl apply -f manifests/node01.yaml -f manifests/node02.yaml
  sleep 31
steps:
  dead:
    run: |
      docker network disconnect kind node02
      sleep 120
      kubectl get node node02
      kubectl apply -f manifests/problem.yaml
      why problem
    prints: [NotReady, Bound to node02]
