# Any change of taints gets most Pending pods another try; other changes to a node wake only the pods they could help.
# feature: Scheduling queue
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx, $4}], $3}}" | kubectl create -f -; }
show() { kubectl get pods "$@" -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
pod selector '' 'nodeSelector: {disk: ssd}'
pod huge '' '' 'resources: {requests: {cpu: 6}}'
pod gpu '' '' 'resources: {limits: {example.com/gpu: 1}}'
sleep 4
show
echo '== a new taint and a cordon help nobody, yet wake them all'
kubectl taint node node01 team=a:NoSchedule
kubectl cordon node02
sleep 4
show
echo '== a matching label'
kubectl label node node01 disk=ssd
sleep 4
show
echo '== an uncordon'
kubectl uncordon node02
sleep 4
show --field-selector metadata.name!=selector
echo '== a toleration wakes the pod that gained it'
kubectl patch pod selector --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"team","operator":"Exists"}}]'
kubectl patch pod huge --type=json -p '[{"op":"add","path":"/spec/tolerations/-","value":{"key":"other","operator":"Exists"}}]'
sleep 4
show
echo '== a node that is gone wakes nobody'
kubectl delete node node02
sleep 4
show
echo '== a node that is large enough takes the pod'
echo '{apiVersion: v1, kind: Node, metadata: {name: big}, status: {capacity: {cpu: 8, memory: 8Gi, pods: 10, example.com/gpu: 1}}}' | kubectl create -f -
sleep 15
show
