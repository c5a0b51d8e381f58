kind: nodes
setup: |
  kubectl -n kube-system create configmap packer --from-file=config.yaml=manifests/packer-config.yaml
  kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
  sleep 10
  sed 's/"2"/3750m/' manifests/busy.yaml | kubectl apply -f -
given: kubectl get pods -o custom-columns=POD:.metadata.name,NODE:.spec.nodeName,CPU:..requests.cpu
show: [manifests/batch.yaml]
run: kubectl apply -f manifests/batch.yaml
ask: { possibleNodes: batch }
options:
  the-fullest: [node01]
  waits: [Pending]
  the-one-with-room: [node02]
answer: the-one-with-room
needsKubelet: The second scheduler runs in a container, which only a kubelet can start.
