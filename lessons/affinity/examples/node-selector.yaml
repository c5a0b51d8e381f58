setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
steps:
  nodes:
    run: |
      kubectl get nodes -o custom-columns=NAME:.metadata.name,DISK:.metadata.labels.disk,GEN:.metadata.labels.gen
    prints: [ssd, hdd, node03]
  match:
    run: |
      kubectl apply -f manifests/db.yaml
      sleep 5
      kubectl get pod db -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
    prints: [Running, node01]
  no-match:
    run: |
      kubectl apply -f manifests/gpu.yaml
      sleep 5
      kubectl describe pod gpu | grep -o "[0-9] node(s) didn't match[^.]*"
    prints: ["3 node(s) didn't match Pod's node affinity/selector"]
  label:
    run: |
      kubectl label node node03 gpu=nvidia
      sleep 15
      kubectl get pod gpu -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
    prints: [Running, node03]
