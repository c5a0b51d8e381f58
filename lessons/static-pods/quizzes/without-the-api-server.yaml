kind: choose
needsKubelet: It asks what a kubelet does while the API server is down.
setup: |
  kubectl run plain --image=nginx --overrides='{"spec":{"nodeName":"node01"}}'
  sleep 30
given: kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,PHASE:.status.phase
run: |
  ssh controlplane mv /etc/kubernetes/manifests/kube-apiserver.yaml /tmp/
  sleep 60
  scp manifests/web.yaml node01:/etc/kubernetes/manifests/
wait: 60
ask:
  output: |
    echo "plain=$(ssh node01 crictl ps --name plain -q | wc -l) web=$(ssh node01 crictl ps --name web -q | wc -l)"
options:
  neither: plain=0 web=0
  only-the-old-one: plain=1 web=0
  only-the-static-one: plain=0 web=1
  both: plain=1 web=1
answer: both
evidence: ssh node01 crictl ps
