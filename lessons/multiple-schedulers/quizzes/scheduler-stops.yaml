kind: choose
setup: |
  kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml
  kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
  sleep 10
  kubectl apply -f manifests/busy.yaml -f manifests/batch.yaml
  sleep 5
given: kubectl get pod batch -o custom-columns=POD:.metadata.name,SCHEDULER:.spec.schedulerName,NODE:.spec.nodeName
run: kubectl -n kube-system delete deployment packer
wait: 60
ask: { possibleNodes: batch }
options:
  deleted: [Gone]
  waits: [Pending]
  stays: [node01]
answer: stays
needsKubelet: The second scheduler runs in a container, which only a kubelet can start.
