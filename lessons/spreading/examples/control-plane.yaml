steps:
  by-hostname:
    run: |
      sed 's|topology.kubernetes.io/zone|kubernetes.io/hostname|' manifests/spread.yaml | kubectl apply -f -
      sleep 5
      kubectl get pods -o wide
    prints: [node01, node02, Pending]
