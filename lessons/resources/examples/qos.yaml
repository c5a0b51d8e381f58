steps:
  classes:
    run: |
      kubectl apply -f manifests/capped.yaml -f manifests/web.yaml
      kubectl run plain --image=nginx
      kubectl get pods -o custom-columns=POD:.metadata.name,QOS:.status.qosClass
    prints: ["capped   Guaranteed", "web      Burstable", "plain    BestEffort"]
