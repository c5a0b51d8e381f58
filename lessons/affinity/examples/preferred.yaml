setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
steps:
  wins:
    run: |
      kubectl apply -f manifests/cache.yaml
      why cache
    prints: ["Bound to node01", "NodeAffinity       200"]
  loses:
    run: |
      kubectl taint node node01 busy=yes:PreferNoSchedule
      kubectl replace --force -f manifests/cache.yaml
      why cache
    prints: ["node01         fits", "TaintToleration    0        300", "NodeAffinity       200"]
