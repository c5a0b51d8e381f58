kind: fix
cluster: bare
setup: |
  kubectl taint node node01 gpu=a100:NoSchedule team=blue:NoExecute
  kubectl taint node node02 gpu=a100:NoSchedule team=red:NoExecute
given: kubectl describe nodes | grep -e ^Name -e :No
file: manifests/trainer.yaml
ask: { possibleNodes: trainer }
goal: [node01]
options:
  second-toleration:
    - replace: "effect: NoSchedule"
      with: "effect: NoSchedule\n    - key: team\n      operator: Equal\n      value: blue\n      effect: NoExecute"
  wrong-effect:
    - replace: "effect: NoSchedule"
      with: "effect: NoSchedule\n    - key: team\n      operator: Equal\n      value: blue\n      effect: NoSchedule"
  any-team:
    - replace: "effect: NoSchedule"
      with: "effect: NoSchedule\n    - key: team\n      operator: Exists"
answer: second-toleration
