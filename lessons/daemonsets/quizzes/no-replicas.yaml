kind: choose
files:
  three.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
    spec:
      replicas: 3
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          containers: [{name: agent, image: fluentd}]
show: [three.yaml]
run: kubectl apply -f three.yaml
fails: true
ask: { output: kubectl get pods -o name | wc -l }
evidence: kubectl get daemonsets,pods
options:
  three-in-all: "3"
  three-a-node: "6"
  ignored: "2"
  refused: "0"
answer: refused
