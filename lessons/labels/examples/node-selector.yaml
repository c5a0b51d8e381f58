steps:
  pending:
    run: |
      kubectl apply -f manifests/web.yaml
      sleep 5
      kubectl get pod web
      kubectl describe pod web | grep -o "2 node(s) didn't.*selector"
    prints: [Pending, "didn't match Pod's node affinity/selector"]
  label:
    run: |
      kubectl label node node02 disk=ssd
      sleep 15
      kubectl get pod web -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
    prints: [Running, node02]
