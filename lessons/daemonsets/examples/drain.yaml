setup: |
  kubectl apply -f manifests/agent.yaml
  sleep 10
steps:
  drain:
    run: |
      kubectl drain node01 --ignore-daemonsets
      kubectl get pods -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,NODE:.spec.nodeName
    prints: [ignoring DaemonSet-managed Pods, "Running   node01"]
