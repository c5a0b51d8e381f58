kind: time
setup: |
  kubectl cordon node02
  sleep 2
  kubectl apply -f manifests/web.yaml
  sleep 5
  kubectl uncordon node02
  sleep 2
show: [manifests/web.yaml]
given: kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
run: docker network disconnect kind node01
ask: { secondsUntil: kubectl get pods | grep -q Terminating }
options:
  toleration-alone: { from: 20, to: 40 }
  detection-then-toleration: { from: 65, to: 100 }
  default-wins: { from: 290, to: 400 }
answer: detection-then-toleration
evidence: kubectl get events -o custom-columns=TIME:.lastTimestamp,REASON:.reason | grep -E 'NodeNotReady|TaintManager'
