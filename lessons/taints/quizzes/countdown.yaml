kind: time
cluster: bare
setup: |
  kubectl cordon node02
  sleep 2
  kubectl apply -f manifests/cache.yaml
  sleep 3
  kubectl uncordon node02
  sleep 37
show: [manifests/cache.yaml]
run: kubectl taint node node01 repair:NoExecute
ask:
  secondsUntil: test "$(kubectl get pod cache --ignore-not-found -o jsonpath='{.metadata.name}{.metadata.deletionTimestamp}')" != cache
options:
  at-once: { from: 0, to: 5 }
  from-the-start: { from: 15, to: 25 }
  from-the-taint: { from: 55, to: 65 }
  the-default: { from: 295, to: 305 }
answer: from-the-taint
evidence: kubectl get events --field-selector reason=TaintManagerEviction -o custom-columns=MESSAGE:.message
