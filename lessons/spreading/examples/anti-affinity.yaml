steps:
  three-on-two:
    run: |
      kubectl apply -f manifests/one-per-node.yaml
      sleep 5
      kubectl get pods -o wide
      kubectl describe pods | grep FailedScheduling
    prints: [node01, node02, Pending, "2 node(s) didn't match pod anti-affinity rules"]
