kind: time
setup: |
  kubectl cordon node02
  sleep 2
  kubectl create deployment web --image=nginx
  sleep 5
  kubectl uncordon node02
  sleep 2
given: kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName
run: docker network disconnect kind node01
ask: { secondsUntil: kubectl get pods | grep -q Terminating }
options:
  promptly: { from: 0, to: 30 }
  when-not-ready: { from: 31, to: 90 }
  toleration-alone: { from: 280, to: 320 }
  detection-then-toleration: { from: 335, to: 370 }
answer: detection-then-toleration
evidence: kubectl get events -o custom-columns=TIME:.lastTimestamp,REASON:.reason | grep -E 'NodeNotReady|TaintManager'
