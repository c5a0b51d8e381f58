kind: choose
needsKubelet: Only a kubelet starts a container with a CPU limit.
show: [manifests/busy.yaml]
run: kubectl apply -f manifests/busy.yaml
wait: 600
ask:
  output: kubectl get pod busy -o jsonpath='{.status.phase} {.status.containerStatuses[0].restartCount}' | sed 's/ [1-9].*/ restarted/'
evidence: |
  kubectl get pod busy
  kubectl top pod busy
options:
  killed: Running restarted
  evicted: Failed 0
  throttled: Running 0
answer: throttled
