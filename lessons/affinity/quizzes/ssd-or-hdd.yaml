kind: fix
cluster: bare
setup: |
  kubectl create -f manifests/node03.yaml
  kubectl label node node01 disk=ssd gen=5
  kubectl label node node02 disk=hdd gen=3
  sleep 10
given: kubectl get nodes -o custom-columns=NAME:.metadata.name,DISK:.metadata.labels.disk,GEN:.metadata.labels.gen
file: manifests/backup.yaml
ask: { possibleNodes: backup }
goal: [node01, node02]
options:
  one-expression:
    - replace: "[ssd]\n              - key: disk\n                operator: In\n                values: [hdd]"
      with: "[ssd, hdd]"
  drop-one-value:
    - replace: "[hdd]"
      with: "[ssd]"
  negate:
    - replace: "In\n                values: [ssd]"
      with: "NotIn\n                values: [ssd]"
answer: one-expression
