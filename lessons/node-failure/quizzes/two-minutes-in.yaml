kind: choose
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx
  sleep 5
  kubectl uncordon node02
  sleep 2
given: kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
run: |
  docker network disconnect kind node01
  sleep 120
ask:
  output: |
    kubectl get pods --no-headers | awk '{print $3}'
    kubectl get pods -o jsonpath='Ready={.items[0].status.conditions[?(@.type=="Ready")].status}'
wait: 0
options:
  untouched: "Running\nReady=True"
  running-not-ready: "Running\nReady=False"
  unknown: "Unknown\nReady=False"
  terminating: "Terminating\nReady=False"
answer: running-not-ready
