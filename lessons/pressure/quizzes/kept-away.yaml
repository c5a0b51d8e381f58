kind: nodes
needsKubelet: Only a kubelet reports the condition that brings the taint.
files:
  db.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: db
    spec:
      containers:
        - name: db
          image: redis
          resources:
            limits: { cpu: 1, memory: 1Gi }
setup: |
  kubectl apply -f manifests/leak.yaml
  sleep 150
show: [db.yaml]
given: kubectl get nodes -o custom-columns='NAME:.metadata.name,TAINTS:.spec.taints[*].key'
run: kubectl apply -f db.yaml
ask: { possibleNodes: db }
options:
  either-worker: [node01, node02]
  the-other-worker: [node02]
answer: the-other-worker
