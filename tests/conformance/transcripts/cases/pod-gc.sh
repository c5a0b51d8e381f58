# Pods on a node that is deleted, or never existed, are failed and removed about a minute later.
# feature: Garbage collection
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx, $4}], $3}}" | kubectl create -f -; }
show() { kubectl get pods "$@" -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
state() { kubectl get pods --no-headers | awk '{print $1, $2, $3}'; }
pod orphan '' 'nodeName: node01'
pod held '' 'nodeName: node01'
pod typo '' 'nodeName: node99'
pod bystander '' 'nodeName: node02'
kubectl patch pod held -p '{"metadata":{"finalizers":["example.com/hold"]}}'
sleep 3
kubectl delete node node01
sleep 15
state
sleep 75
state
kubectl get pod held -o jsonpath='{.status.phase} {.metadata.deletionGracePeriodSeconds} {range .status.conditions[?(@.type=="DisruptionTarget")]}{.status} {.reason} {.observedGeneration} {.message}{end}{"\n"}'
kubectl patch pod held --type=json -p '[{"op":"remove","path":"/metadata/finalizers"}]'
sleep 2
state
