steps:
  none:
    run: |
      kubectl apply -f manifests/gpu-agent.yaml
      kubectl get daemonset gpu-agent
    prints: ["gpu-agent   0         0"]
  label:
    run: |
      kubectl label node node02 gpu=true
      sleep 10
      kubectl get pods -o custom-columns=NAME:.metadata.name,STATUS:.status.phase,NODE:.spec.nodeName
      kubectl label node node02 gpu-
      sleep 10
      kubectl get pods
    prints: ["Running   node02", No resources found]
