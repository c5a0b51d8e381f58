setup: kubectl cordon node02
steps:
  allocated:
    run: |
      kubectl apply -f manifests/web.yaml
      sleep 5
      kubectl describe node node01 | grep -A5 'Allocated resources'
    prints: ["250m (6%)", "1G (11%)", "2G (23%)", "overcommitted"]
