setup: |
  kubectl apply -f manifests/node01.yaml -f manifests/node02.yaml
  sleep 31
steps:
  deploy:
    run: |
      deploy-scheduler manifests/least-usage.js
      kubectl run web --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'
      kubectl get events --field-selector involvedObject.name=web,reason=Scheduled -o wide
    prints: [my-scheduler, assigned default/web to node02]
