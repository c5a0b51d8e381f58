kind: fix
cluster: bare
setup: kubectl apply -f manifests/defaults.yaml
given: |
  kubectl describe limitrange defaults | tail -3
  kubectl apply -f manifests/encoder.yaml || true
file: manifests/encoder.yaml
ask: { possibleNodes: encoder }
goal: [node01, node02]
options:
  own-limit:
    - replace: "cpu: 700m"
      with: "cpu: 700m\n        limits:\n          cpu: 1"
  above-the-maximum:
    - replace: "cpu: 700m"
      with: "cpu: 700m\n        limits:\n          cpu: 2"
  smaller-request:
    - replace: "cpu: 700m"
      with: "cpu: 600m"
answer: own-limit
