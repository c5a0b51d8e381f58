kind: choose
cluster: bare
setup: |
  kubectl create deployment ballast --image=nginx --replicas=0
  kubectl set resources deployment ballast --requests=memory=8092Mi
  kubectl scale deployment ballast --replicas=2
  sleep 5
show: [manifests/typo.yaml]
run: kubectl apply -f manifests/typo.yaml
ask:
  output: kubectl get pod typo --ignore-not-found -o jsonpath='{.status.phase}'
options:
  pending: Pending
  refused: ""
  placed: Running
answer: placed
evidence: kubectl get pod typo -o custom-columns='NODE:.spec.nodeName,REQUEST:.spec.containers[0].resources.requests.memory'
