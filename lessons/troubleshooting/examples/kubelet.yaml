steps:
  image:
    run: |
      kubectl run web --image=nginx:no-such-tag
      sleep 5
      kubectl get pod web -o custom-columns=PHASE:.status.phase,NODE:.spec.nodeName
      kubectl get pod web
    prints: [Pending, node0, Image]
