setup: |
  kubectl create -f manifests/node03.yaml
  sleep 10
steps:
  dedicate:
    run: |
      kubectl label node node01 color=blue
      kubectl taint node node01 color=blue:NoSchedule
      kubectl apply -f manifests/blue.yaml -f manifests/plain.yaml
      why blue
      why plain
    prints: ["Bound to node01, the only node", "node01         rejected   TaintToleration"]
