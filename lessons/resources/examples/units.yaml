steps:
  typo:
    run: kubectl apply -f manifests/typo.yaml
    prints: ["Warning", "fractional byte value", "pod/typo created"]
