# A preemptor's nominated node is held for it while its victim lingers, and is lost to a pod of higher priority.
# feature: Priority and preemption
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx, $4}], $3}}" | kubectl create -f -; }
show() { kubectl get pods "$@" -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
nominated() { kubectl get pods -o custom-columns=NAME:.metadata.name,NODE:.spec.nodeName,NOMINATED:.status.nominatedNodeName; }
cpu() { echo "resources: {requests: {cpu: $1}}"; }
kubectl delete node node02 controlplane
kubectl create priorityclass mid --value=100
kubectl create priorityclass top --value=200
pod victim '' '' "$(cpu 2)"
sleep 3
# With no kubelet to finish it off, the victim stays Terminating.
ssh node01 systemctl stop kubelet
pod first '' 'priorityClassName: mid' "$(cpu 4)"
sleep 3
pod small '' '' "$(cpu 1)"
sleep 3
nominated
show
pod second '' 'priorityClassName: top' "$(cpu 4)"
sleep 4
nominated
echo '== deleting the nominees frees the room that was held'
kubectl delete pod second first
sleep 4
nominated
ssh node01 systemctl start kubelet
sleep 4
nominated
