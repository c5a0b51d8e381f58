setup: |
  kubectl apply -f manifests/api.yaml
  sleep 30
steps:
  fits:
    run: |
      kubectl patch pod api --subresource resize -p \
        '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"1"}}}]}}'
      sleep 5
      kubectl get pod api -o custom-columns='CPU:.status.containerStatuses[0].resources.requests.cpu,RESTARTS:.status.containerStatuses[0].restartCount'
    prints: ["1     0"]
  too-big:
    run: |
      kubectl patch pod api --subresource resize -p \
        '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"8"}}}]}}'
      sleep 5
      kubectl get pod api -o yaml | grep -B3 PodResizePending
    prints: ["reason: Infeasible"]
