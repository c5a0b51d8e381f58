# A gated pod is not tried until its last gate goes; until then its placement may only be narrowed.
# feature: Scheduling queue
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx, $4}], $3}}" | kubectl create -f -; }
show() { kubectl get pods "$@" -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
condition() { kubectl get pod gated -o jsonpath='{range .status.conditions[?(@.type=="PodScheduled")]}{.status} {.reason} {.observedGeneration}: {.message}{"\n"}{end}'; }
pod gated '' 'schedulingGates: [{name: example.com/a}, {name: example.com/b}]'
pod bound '' 'nodeName: node01, schedulingGates: [{name: example.com/a}]'
pod twice '' 'schedulingGates: [{name: a}, {name: a}, {name: "not valid"}]'
sleep 3
kubectl get pod gated -o wide
condition
kubectl get events --field-selector involvedObject.name=gated
kubectl patch pod gated --type=json -p '[{"op":"add","path":"/spec/schedulingGates/-","value":{"name":"c"}}]'
kubectl patch pod gated -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}'
kubectl patch pod gated -p '{"spec":{"nodeSelector":{"disk":"hdd"}}}'
echo '{apiVersion: v1, kind: Binding, metadata: {name: gated}, target: {kind: Node, name: node01}}' | kubectl create -f -
kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates/0"}]'
sleep 3
condition
kubectl patch pod gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'
sleep 3
kubectl get pod gated
condition
kubectl label node node02 disk=ssd
sleep 4
show
