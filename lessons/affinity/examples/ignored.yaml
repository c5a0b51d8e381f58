setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
  kubectl apply -f manifests/fast.yaml
  sleep 10
steps:
  unlabel:
    run: |
      kubectl label node node01 disk-
      sleep 600
      kubectl get pod fast -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
    prints: [Running, node01]
  recreate:
    run: |
      kubectl replace --force -f manifests/fast.yaml
      sleep 5
      kubectl get pod fast -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
    prints: [Pending]
    omits: [node01]
