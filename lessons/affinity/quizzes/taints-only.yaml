kind: nodes
cluster: bare
setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 color=blue
  kubectl label node node02 color=red
  sleep 10
show: [manifests/blue-tolerant.yaml]
run: |
  kubectl taint node node01 color=blue:NoSchedule
  kubectl taint node node02 color=red:NoSchedule
  sleep 3
  kubectl apply -f manifests/blue-tolerant.yaml
ask: { possibleNodes: blue }
options:
  only-its-own: [node01]
  its-own-or-untainted: [node01, node03]
  any-worker: [node01, node02, node03]
answer: its-own-or-untainted
