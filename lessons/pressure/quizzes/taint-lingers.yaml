kind: time
needsKubelet: Only a kubelet measures a node's memory and evicts its pods.
setup: |
  kubectl apply -f manifests/leak.yaml
  kubectl wait --for=jsonpath='{.status.phase}'=Failed pod/leak --timeout=300s
  sleep 12
given: |
  kubectl describe pod leak | grep -E '^(Status|Reason)'
  kubectl describe node node01 | grep Taints
run: kubectl delete pod leak
ask:
  secondsUntil: kubectl describe node node01 | grep -q 'Taints:.*<none>'
options:
  next-check: { from: 0, to: 60 }
  five-minutes: { from: 270, to: 320 }
answer: five-minutes
