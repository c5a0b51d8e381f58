# When a nominated pod is bound, the pods that it outranks are tried again.
# feature: Scheduling queue
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx, $4}], $3}}" | kubectl create -f -; }
show() { kubectl get pods "$@" -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
cpu() { echo "resources: {requests: {cpu: $1}}"; }
kubectl delete node controlplane
kubectl create priorityclass high --value=100
pod victim '' 'nodeName: node01' "$(cpu 3)"
kubectl taint node node02 a=1:NoSchedule
sleep 3
ssh node01 systemctl stop kubelet
pod nominee 'app: nominee' 'priorityClassName: high' "$(cpu 2)"
sleep 3
pod huge '' '' "$(cpu 5)"
pod shy '' 'affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: nominee}}, topologyKey: kubernetes.io/hostname}]}}'
sleep 3
kubectl taint node node02 a=2:NoSchedule --overwrite
sleep 2
show
echo '{apiVersion: v1, kind: Binding, metadata: {name: nominee}, target: {kind: Node, name: node01}}' | kubectl create -f -
sleep 4
show
ssh node01 systemctl start kubelet
