kind: choose
needsKubelet: Only a kubelet runs a static pod, and only its container runtime shows whether the container restarted.
setup: |
  scp manifests/web.yaml node01:/etc/kubernetes/manifests/
  sleep 300
  ssh node01 crictl ps --name web -q > .container-id
given: |
  ssh node01 ls /etc/kubernetes/manifests
  ssh node01 crictl ps --name web -q
run: kubectl delete pod web-node01 --force
wait: 90
ask:
  output: |
    id=$(ssh node01 crictl ps --name web -q)
    if [ -z "$id" ]; then echo stopped; elif [ "$id" = "$(cat .container-id)" ]; then echo same; else echo new; fi
options:
  stopped: stopped
  restarted: new
  untouched: same
answer: untouched
evidence: |
  ssh node01 crictl ps --name web -q
  kubectl get pods
