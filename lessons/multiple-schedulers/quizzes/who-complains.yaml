kind: choose
cluster: bare
setup: kubectl cordon node01 node02 && sleep 2
run: |
  kubectl run web --image=nginx
  kubectl run batch --image=nginx --overrides='{"spec":{"schedulerName":"packer"}}'
ask:
  output: |
    kubectl get events --field-selector reason=FailedScheduling \
      -o custom-columns=POD:.involvedObject.name --no-headers | sort -u
options:
  both: "batch\nweb"
  only-batch: batch
  only-web: web
answer: only-web
