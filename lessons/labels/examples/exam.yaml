setup: |
  kubectl run web-1 --image=nginx -l app=web,env=prod
  kubectl run web-2 --image=nginx -l app=web,env=dev
  kubectl run db-1 --image=nginx -l app=db,env=prod
  kubectl run db-2 --image=nginx -l app=db,env=test
  kubectl run tool --image=nginx -l app=tool
  sleep 10
steps:
  count:
    run: kubectl get pods -l env=prod --no-headers | wc -l
    prints: ["2"]
  all:
    run: kubectl get all -l app=web,env=prod
    prints: [web-1]
  nodes:
    run: |
      kubectl label node node01 disk=ssd
      kubectl get nodes -L disk
    prints: [DISK, ssd]
  run:
    run: kubectl run fast --image=nginx -l app=fast --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
    prints: [pod/fast created]
