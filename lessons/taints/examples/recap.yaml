steps:
  commands:
    run: |
      kubectl taint node node01 team=blue:NoSchedule
      kubectl taint node node01 team=red:NoSchedule --overwrite
      kubectl get nodes -o custom-columns='NODE:.metadata.name,TAINTS:.spec.taints[*].key'
      kubectl taint node node01 team-
      kubectl run web --image=nginx --dry-run=client -o yaml > web.yaml
    prints: ["node/node01 modified", "node/node01 untainted"]
