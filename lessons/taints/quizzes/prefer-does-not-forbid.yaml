kind: nodes
cluster: bare
setup: |
  kubectl taint node node01 old-disk:PreferNoSchedule
  kubectl taint node node02 team=red:NoSchedule
given: kubectl describe nodes | grep -e ^Name -e ^Taints
run: kubectl run web --image=nginx
ask: { possibleNodes: web }
options:
  pending: [Pending]
  the-avoided-node: [node01]
  either-worker: [node01, node02]
answer: the-avoided-node
