kind: command
cluster: bare
setup: |
  kubectl label node node01 color=blue
  sleep 3
show: [manifests/blue.yaml, manifests/plain.yaml]
ask:
  possibleOutputs: |
    kubectl apply -f manifests/plain.yaml -f manifests/blue.yaml > /dev/null
    sleep 5
    kubectl get pod blue plain -o jsonpath='{range .items[*]}{.metadata.name}={.spec.nodeName} {end}'
goal: ["blue=node01 plain=node02"]
options:
  label-the-other: kubectl label node node02 color=plain
  taint-its-node: kubectl taint node node01 color=blue:NoSchedule
  taint-the-other: kubectl taint node node02 color=blue:NoSchedule
  cordon: kubectl cordon node01
answer: taint-its-node
