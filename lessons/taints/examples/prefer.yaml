steps:
  avoided:
    run: |
      kubectl taint node node01 old-disk:PreferNoSchedule
      kubectl run first --image=nginx
      sleep 5
      kubectl taint node node02 closed:NoSchedule
      kubectl run second --image=nginx
      sleep 5
      kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName
    prints: ["first    node02", "second   node01"]
