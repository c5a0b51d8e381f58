setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
steps:
  apply:
    run: |
      kubectl apply -f manifests/newer.yaml
      why newer
    prints: ["Bound to node01, the only node"]
