steps:
  stop:
    run: |
      mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp/
      sleep 30
      kubectl get pods
    fails: true
    prints: [was refused]
  start-a-pod:
    run: |
      scp manifests/web.yaml node01:/etc/kubernetes/manifests/
      sleep 10
      ssh node01 crictl ps --name web
    prints: [Running, web-node01]
  back:
    run: |
      mv /tmp/kube-apiserver.yaml /etc/kubernetes/manifests/
      sleep 90
      kubectl get pods
    prints: [web-node01]
