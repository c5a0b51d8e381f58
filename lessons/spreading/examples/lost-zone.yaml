setup: kubectl apply -f manifests/node03.yaml
steps:
  stuck:
    run: |
      kubectl apply -f manifests/spread.yaml
      sleep 5
      docker network disconnect kind node03
      sleep 400
      kubectl get pods -o wide
      kubectl describe pods | grep FailedScheduling | tail -1
    prints: [Terminating, Pending, "2 node(s) didn't match pod topology spread constraints"]
  honor:
    run: |
      kubectl apply -f manifests/spread-honor.yaml
      sleep 20
      kubectl get deployment web
    prints: [3/3]
  back:
    run: |
      docker network connect kind node03
      sleep 600
      kubectl get pods -o wide
    prints: [node01, node02]
    omits: [node03]
  even-again:
    run: |
      kubectl apply -f manifests/spread-revision.yaml
      sleep 20
      kubectl get pods -o wide
    prints: [node01, node02, node03]
    omits: [Pending, Terminating]
