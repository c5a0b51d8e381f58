kind: nodes
cluster: bare
setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
given: kubectl get nodes -o custom-columns=NAME:.metadata.name,DISK:.metadata.labels.disk,GEN:.metadata.labels.gen
show: [manifests/batch.yaml]
run: kubectl apply -f manifests/batch.yaml
ask: { possibleNodes: batch }
options:
  needs-the-key: [node02]
  missing-key-matches: [node02, node03]
  control-plane-too: [controlplane, node02, node03]
answer: missing-key-matches
