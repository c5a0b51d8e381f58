kind: choose
files:
  big-agent.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          containers:
          - name: agent
            image: fluentd
            resources:
              requests: {cpu: 1}
setup: |
  kubectl run hog --image=nginx --overrides='{"spec":{"nodeName":"node01","containers":[{"name":"hog","image":"nginx","resources":{"requests":{"cpu":"3500m"}}}]}}'
  sleep 5
show: [big-agent.yaml]
run: kubectl apply -f big-agent.yaml
ask: { nodesOf: app=agent }
options:
  bypasses-the-scheduler: [node01, node02]
  moves-over: [node02, node02]
  skips-the-node: [node02]
  one-pending: [Pending, node02]
answer: one-pending
