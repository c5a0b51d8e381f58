kind: choose
needsKubelet: It takes a kubelet to stop the scheduler and to run the static pod.
show: [manifests/web.yaml]
run: |
  ssh controlplane mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp/
  sleep 60
  scp manifests/web.yaml node02:/etc/kubernetes/manifests/
  kubectl apply -f manifests/web.yaml
wait: 30
ask:
  output: kubectl get pods --no-headers | awk '{print $1 "=" $3}' | xargs
options:
  one-pod: web=Running
  both-wait: web=Pending web-node02=Pending
  static-runs: web=Pending web-node02=Running
  both-run: web=Running web-node02=Running
answer: static-runs
evidence: kubectl get pods
