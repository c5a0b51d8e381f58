kind: nodes
cluster: bare
setup: |
  place() {
    kubectl run $1 --image=nginx --overrides='{"spec":{"nodeName":"'$2'"}}' --dry-run=client -o yaml |
      kubectl set resources -f - --local --requests=cpu=$3 -o yaml | kubectl apply -f -
  }
  place idle node01 3
  place busy node02 500m
  kubectl annotate pod busy schedlab.dev/usage=cpu=3500m
  sleep 3
given: kubectl get pods -o custom-columns='POD:.metadata.name,NODE:.spec.nodeName,REQUEST:.spec.containers[0].resources.requests.cpu'
show: [manifests/report.yaml]
run: kubectl apply -f manifests/report.yaml
ask: { possibleNodes: report }
options:
  the-idle-node: [node01]
  the-busy-node: [node02]
  either-worker: [node01, node02]
  neither: [Pending]
answer: the-busy-node
