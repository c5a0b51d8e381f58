cluster: kubeadm
seed: 1
setup: |
  kubectl apply -f manifests/web.yaml
  sleep 10
