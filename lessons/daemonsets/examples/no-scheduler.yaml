steps:
  stop:
    run: |
      mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp/
      sleep 10
      kubectl apply -f manifests/agent.yaml
      sleep 10
      kubectl get pods -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,NODE:.spec.nodeName
    prints: ["Pending   <none>"]
    omits: [Running]
