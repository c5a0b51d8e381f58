steps:
  defaults:
    run: |
      kubectl run before --image=nginx
      kubectl apply -f manifests/defaults.yaml
      kubectl run after --image=nginx
      kubectl get pods -o custom-columns='POD:.metadata.name,RESOURCES:.spec.containers[0].resources'
    prints: ["after    map[limits:map[cpu:500m] requests:map[cpu:100m]]", "before   map[]"]
