kind: fix
cluster: bare
setup: |
  kubectl label node node01 disk=hdd
  kubectl label node node02 disk=ssd
given: kubectl get nodes -L disk
file: manifests/indexer.yaml
ask: { possibleNodes: indexer }
goal: [node02]
options:
  both:
    - { replace: "schedulerName: default", with: "schedulerName: default-scheduler" }
    - { replace: "disk: SSD", with: "disk: ssd" }
  scheduler-only:
    - { replace: "schedulerName: default", with: "schedulerName: default-scheduler" }
  selector-only:
    - { replace: "disk: SSD", with: "disk: ssd" }
answer: both
