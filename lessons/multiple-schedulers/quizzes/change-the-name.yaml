kind: command
cluster: bare
setup: kubectl apply -f manifests/batch.yaml
show: [manifests/batch.yaml]
ask:
  output: kubectl get pod batch -o jsonpath='{.spec.schedulerName} {.status.phase}'
goal: default-scheduler Running
options:
  patch: |
    kubectl patch pod batch -p '{"spec":{"schedulerName":"default-scheduler"}}'
  apply: sed s/packer/default-scheduler/ manifests/batch.yaml | kubectl apply -f -
  real-name: sed s/packer/kube-scheduler/ manifests/batch.yaml | kubectl replace --force -f -
  replace: sed /schedulerName/d manifests/batch.yaml | kubectl replace --force -f -
answer: replace
