setup: kubectl cordon node02
steps:
  pod:
    run: |
      kubectl apply -f manifests/three-containers.yaml
      sleep 10
      kubectl describe node node01 | grep -A5 'Allocated resources'
    prints: ["2 (50%)", "500Mi (6%)"]
