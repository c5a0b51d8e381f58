setup: |
  ssh node02 mkdir -p /opt/pods
  scp manifests/web.yaml node02:/opt/pods/site.yaml
  ssh node02 "sed -i 's|/etc/kubernetes/manifests|/opt/pods|' /var/lib/kubelet/config.yaml"
  ssh node02 systemctl restart kubelet
  sleep 30
steps:
  flags:
    run: ssh node02 ps aux | grep /usr/bin/kubelet | grep -oE -e '--(config|pod-manifest-path)=[^ ]+'
    prints: ["--config=/var/lib/kubelet/config.yaml"]
    omits: [pod-manifest-path]
  config:
    run: |
      ssh node02 grep staticPodPath /var/lib/kubelet/config.yaml
      ssh node02 grep -r name: /opt/pods
    prints: ["staticPodPath: /opt/pods", "site.yaml:  name: web"]
