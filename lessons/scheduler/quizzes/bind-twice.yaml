kind: nodes
files:
  move.yaml: |
    apiVersion: v1
    kind: Binding
    metadata:
      name: pinned
    target:
      apiVersion: v1
      kind: Node
      name: node02
setup: |
  kubectl apply -f manifests/pinned.yaml
  sleep 5
show: [move.yaml]
run: kubectl create -f move.yaml
fails: true
ask: { possibleNodes: pinned }
options:
  moves: [node02]
  stays: [node01]
  back-to-the-queue: [Pending]
answer: stays
