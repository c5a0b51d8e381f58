steps:
  create:
    run: |
      kubectl run cache --image=redis --dry-run=client -o yaml > cache.yaml
      ssh node01 grep staticPodPath /var/lib/kubelet/config.yaml
      scp cache.yaml node01:/etc/kubernetes/manifests/
      sleep 10
  list:
    run: kubectl get pods -A --no-headers -o custom-columns='OWNER:.metadata.ownerReferences[0].kind,NAME:.metadata.name' | grep ^Node
    prints: [cache-node01, etcd-controlplane]
    omits: [kube-proxy, coredns]
  remove:
    run: ssh node01 rm /etc/kubernetes/manifests/cache.yaml
