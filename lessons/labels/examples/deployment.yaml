setup: kubectl label node node02 disk=ssd
steps:
  create:
    run: |
      kubectl apply -f manifests/api.yaml
      sleep 5
      kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
    prints: [node02]
    omits: [node01]
  relabel:
    run: |
      kubectl label $(kubectl get pods -o name | head -1) app=debug --overwrite
      sleep 5
      kubectl get pods -L app
      kubectl get pods --no-headers | wc -l
    prints: [debug, "3\n"]
