steps:
  look:
    run: |
      kubectl get nodes -L topology.kubernetes.io/zone
      kubectl explain pod.spec.topologySpreadConstraints --recursive | tail -16
    prints: [ZONE, maxSkew, nodeTaintsPolicy]
