steps:
  too-big:
    run: |
      sed 's/^spec:/spec:\n  nodeName: node01/' manifests/huge.yaml | kubectl apply -f -
      sleep 5
      kubectl get pod huge
    prints: [OutOfcpu]
  no-such-node:
    run: |
      kubectl run lost --image=nginx --overrides='{"spec":{"nodeName":"node99"}}'
      kubectl get pod lost
      sleep 90
      kubectl get pod lost
    fails: true
    prints: [Pending, NotFound]
