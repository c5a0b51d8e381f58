setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx
  sleep 5
  kubectl uncordon node02
  sleep 2
  ssh node01 systemctl stop kubelet
  sleep 90
steps:
  diagnose:
    run: |
      kubectl get nodes
      kubectl describe node node01 | grep -A1 Taints
      kubectl get pods -A --field-selector spec.nodeName=node01
      ssh node01 systemctl restart kubelet
      sleep 15
      kubectl get node node01
    prints: [NotReady, "unreachable:NoExecute", "node01   Ready"]
