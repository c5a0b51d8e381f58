setup: |
  kubectl cordon node02
  kubectl run busy --image=nginx --overrides='{"spec":{"containers":[{"name":"busy","image":"nginx","resources":{"requests":{"cpu":"2","memory":"4Gi"}}}]}}'
  sleep 1
  kubectl uncordon node02
  sleep 5
steps:
  elsewhere:
    run: |
      kubectl taint node node01 team=blue:NoSchedule
      kubectl apply -f manifests/tolerant.yaml
      sleep 5
      kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
    prints: ["busy       node01", "tolerant   node02"]
