kind: command
cluster: bare
setup: kubectl taint node node01 team=blue:NoSchedule team=blue:PreferNoSchedule
given: kubectl describe node node01 | grep -A1 Taints
ask:
  output: kubectl get node node01 -o jsonpath='{.spec.taints[*].effect}'
goal: PreferNoSchedule
options:
  by-key: kubectl taint node node01 team-
  as-a-label: kubectl label node node01 team-
  by-key-and-effect: kubectl taint node node01 team:NoSchedule-
  empty-value: kubectl taint node node01 team=:NoSchedule --overwrite
answer: by-key-and-effect
evidence: kubectl describe node node01 | grep -e Taints -e team
