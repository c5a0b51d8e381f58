steps:
  show:
    run: kubectl describe node controlplane | grep Taints
    prints: ["node-role.kubernetes.io/control-plane:NoSchedule"]
  remove:
    run: |
      kubectl taint node controlplane node-role.kubernetes.io/control-plane:NoSchedule-
      kubectl describe node controlplane | grep Taints
    prints: ["<none>"]
