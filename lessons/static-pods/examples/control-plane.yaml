steps:
  list:
    run: |
      ls /etc/kubernetes/manifests
      kubectl get pods -n kube-system -l tier=control-plane -o name
    prints: [etcd.yaml, pod/etcd-controlplane, pod/kube-apiserver-controlplane, pod/kube-scheduler-controlplane]
  away:
    run: |
      mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp/
      sleep 30
      kubectl run plain --image=nginx
      scp manifests/web.yaml node01:/etc/kubernetes/manifests/
      sleep 30
      kubectl get pods
    prints: ["plain        0/1     Pending", "web-node01   1/1     Running"]
  back:
    run: |
      mv /tmp/kube-scheduler.yaml /etc/kubernetes/manifests/
      sleep 60
      kubectl get pod plain
    prints: [Running]
