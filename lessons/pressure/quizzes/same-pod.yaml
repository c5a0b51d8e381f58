kind: choose
needsKubelet: Only a kubelet reports an OOM kill and restarts the container.
setup: |
  kubectl create deployment resizer --image=polinux/stress --replicas=0 -- stress --vm 1 --vm-bytes 250M --vm-hang 1
  kubectl set resources deployment resizer --limits=memory=100Mi
run: kubectl scale deployment resizer --replicas=1
wait: 120
ask:
  output: |
    kubectl get pods -o jsonpath='{range .items[*]}{.status.phase}:{..lastState.terminated.reason}{"\n"}{end}' | sort -u | xargs
evidence: |
  kubectl get pods -o wide
  kubectl describe pods | grep -A2 'Last State'
options:
  spare-memory: "Running:"
  replaced: "Failed: Running:"
  restarted: Running:OOMKilled
answer: restarted
