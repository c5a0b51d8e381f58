setup: |
  scp manifests/web.yaml node01:/etc/kubernetes/manifests/
  sleep 600
steps:
  edit:
    run: |
      ssh node01 sed -i s/nginx/httpd/ /etc/kubernetes/manifests/web.yaml
      sleep 30
      kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image'
    prints: ["web-node01   httpd"]
  break:
    run: |
      ssh node01 sed -i s/image:/imgae:/ /etc/kubernetes/manifests/web.yaml
      sleep 30
      kubectl get pods
      ssh node01 journalctl -u kubelet | grep -o 'err=.*' | tail -1
    prints: [No resources found, "image: Required value"]
