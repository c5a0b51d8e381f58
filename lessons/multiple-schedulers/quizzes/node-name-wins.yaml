kind: nodes
cluster: bare
files:
  pinned.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: pinned
    spec:
      schedulerName: packer
      nodeName: node02
      containers:
        - name: app
          image: nginx
show: [pinned.yaml]
run: kubectl apply -f pinned.yaml
ask: { possibleNodes: pinned }
options:
  waits: [Pending]
  its-node: [node02]
  either-worker: [node01, node02]
answer: its-node
