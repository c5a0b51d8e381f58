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
  sleep 480
ask:
  output: kubectl get pods --no-headers -o wide | awk '{print $3, $7}' | sort
wait: 0
options:
  old-pod-removed: Running node02
  both-listed: "Running node02\nTerminating node01"
  replacement-waits: Terminating node01
answer: both-listed
