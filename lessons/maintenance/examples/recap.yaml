setup: |
  kubectl create deployment web --image=nginx --replicas=2
  sleep 10
steps:
  commands:
    run: |
      kubectl create pdb web --selector=app=web --max-unavailable=1
      kubectl get pdb -A
      kubectl drain node01 --ignore-daemonsets --timeout=60s
      kubectl get pods -A --field-selector spec.nodeName=node01
      kubectl uncordon node01
    prints: [node/node01 drained, kube-proxy, node/node01 uncordoned]
