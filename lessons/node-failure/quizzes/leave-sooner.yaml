kind: command
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx
  sleep 5
ask:
  output: |
    kubectl uncordon node02 > /dev/null
    docker network disconnect kind node01
    sleep 120
    kubectl get pods --no-headers -o wide | awk '$3 == "Running" {print "Running on", $7}'
goal: Running on node02
wait: 15
options:
  not-ready: |
    kubectl patch deployment web -p '{"spec": {"template": {"spec": {"tolerations": [{
      "key": "node.kubernetes.io/not-ready", "operator": "Exists",
      "effect": "NoExecute", "tolerationSeconds": 30}]}}}}'
  unreachable: |
    kubectl patch deployment web -p '{"spec": {"template": {"spec": {"tolerations": [{
      "key": "node.kubernetes.io/unreachable", "operator": "Exists",
      "effect": "NoExecute", "tolerationSeconds": 30}]}}}}'
  no-seconds: |
    kubectl patch deployment web -p '{"spec": {"template": {"spec": {"tolerations": [{
      "key": "node.kubernetes.io/unreachable", "operator": "Exists",
      "effect": "NoExecute"}]}}}}'
  grace-period: |
    kubectl patch deployment web -p '{"spec": {"template": {"spec": {
      "terminationGracePeriodSeconds": 5}}}}'
answer: unreachable
