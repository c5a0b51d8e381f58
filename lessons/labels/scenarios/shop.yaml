setup: |
  kubectl run web-1 --image=nginx -l app=web,env=prod
  kubectl run web-2 --image=nginx -l app=web,env=dev
  kubectl run db-1 --image=nginx -l app=db,env=prod
  kubectl run db-2 --image=nginx -l app=db,env=test
  kubectl run tool --image=nginx -l app=tool
  kubectl run cache --image=nginx -l app=cache,env=dev
  kubectl label node node01 disk=hdd
  kubectl label node node02 disk=ssd
  sleep 10
