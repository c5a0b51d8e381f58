setup: kubectl run web --image=nginx
steps:
  name:
    run: |
      kubectl run job --image=nginx --overrides='{"spec":{"schedulerName":"packer"}}'
    prints: ["created"]
  asked:
    run: |
      kubectl get pods -o custom-columns=NAME:.metadata.name,SCHEDULER:.spec.schedulerName
    prints: ["packer"]
  placed:
    run: kubectl get events -o wide | grep Scheduled
    prints: ["default-scheduler"]
