kind: choose
cluster: bare
setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
  kubectl apply -f manifests/fast.yaml
  sleep 5
show: [manifests/fast.yaml]
given: kubectl get pod fast -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
run: |
  kubectl label node node01 disk-
  kubectl label node node03 disk=ssd
wait: 600
ask: { possibleNodes: fast }
evidence: kubectl get pod fast -o custom-columns=STATUS:.status.phase,NODE:.spec.nodeName
options:
  stays: [node01]
  follows-the-label: [node03]
  evicted: [Gone]
  pending-again: [Pending]
answer: stays
