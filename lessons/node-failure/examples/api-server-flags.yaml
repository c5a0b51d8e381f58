setup: |
  kubectl run before --image=nginx
  sleep 5
steps:
  flags:
    run: |
      ssh controlplane "sudo sed -i '/- kube-apiserver/a\    - --default-not-ready-toleration-seconds=60\n    - --default-unreachable-toleration-seconds=60' /etc/kubernetes/manifests/kube-apiserver.yaml"
      sleep 60
      kubectl run after --image=nginx
      kubectl get pods -o custom-columns='NAME:.metadata.name,SECONDS:.spec.tolerations[*].tolerationSeconds'
    prints: ["after    60,60", "before   300,300"]
