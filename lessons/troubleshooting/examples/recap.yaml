setup: |
  kubectl apply -f manifests/report.yaml
  sleep 2
steps:
  quick:
    run: |
      kubectl get pods -A -o wide --field-selector status.phase=Pending
      kubectl get events -A --field-selector type=Warning
      kubectl get nodes -L disk
      kubectl describe nodes | grep -e ^Name: -e ^Taints: -e '^  cpu  '
    prints: [report, FailedScheduling, Taints]
