kind: fix
setup: |
  kubectl label node node01 disk=hdd
  kubectl label node node02 disk=ssd
given: kubectl get nodes -L app,disk
file: manifests/search.yaml
ask: { nodesOf: app=search }
goal: [node02, node02]
options:
  node-label:
    - { replace: "nodeSelector:\n        app: search", with: "nodeSelector:\n        disk: ssd" }
  both-labels:
    - { replace: "nodeSelector:\n", with: "nodeSelector:\n        disk: ssd\n" }
  pod-label:
    - { replace: "    spec:\n      nodeSelector:\n        app: search", with: "        disk: ssd\n    spec:" }
answer: node-label
