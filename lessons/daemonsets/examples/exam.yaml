steps:
  write:
    run: |
      kubectl create deployment logs --image=fluentd --dry-run=client -o yaml > ds.yaml
      sed -i 's/kind: Deployment/kind: DaemonSet/; /replicas:/d; /strategy:/d; /^status:/d' ds.yaml
      kubectl apply -f ds.yaml
      sleep 10
      kubectl get ds -A
    prints: [daemonset.apps/logs created, kube-proxy]
