steps:
  daemonset:
    run: |
      kubectl create deployment agent --image=nginx --dry-run=client -o yaml |
        sed -e 's/kind: Deployment/kind: DaemonSet/' -e '/replicas:/d;/strategy:/d;/^status:/d' > agent.yaml
      kubectl apply -f agent.yaml
    prints: ["daemonset.apps/agent created"]
  path:
    run: |
      ssh node01 grep staticPodPath /var/lib/kubelet/config.yaml
    prints: ["/etc/kubernetes/manifests"]
  static:
    run: |
      kubectl run edge --image=nginx --dry-run=client -o yaml > edge.yaml
      scp edge.yaml node01:/etc/kubernetes/manifests/
      ssh node01 rm /etc/kubernetes/manifests/edge.yaml
  kubelet:
    run: |
      ssh node01 systemctl status kubelet
      ssh node01 journalctl -u kubelet -n 20
      ssh node01 systemctl restart kubelet
    prints: ["active (running)"]
  crictl:
    run: |
      crictl ps -a
    prints: ["kube-apiserver"]
