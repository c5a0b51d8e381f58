steps:
  one-workload:
    run: |
      kubectl apply -f manifests/web.yaml
      sleep 5
      kubectl get pods -o jsonpath='{range ..tolerations[*]}{.key} {.tolerationSeconds}{"\n"}{end}'
    prints: ["unreachable 30\n", "not-ready 300\n"]
