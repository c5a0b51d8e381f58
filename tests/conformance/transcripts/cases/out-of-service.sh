# The out-of-service taint evicts at once, and on a dead node it also clears the pods that are stuck Terminating.
# feature: Node failure
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx, $4}], $3}}" | kubectl create -f -; }
show() { kubectl get pods "$@" -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
state() { kubectl get pods --no-headers | awk '{print $1, $2, $3}'; }
pod plain '' 'nodeName: node01'
pod stuck '' 'nodeName: node01'
pod tolerant '' 'nodeName: node01, tolerations: [{operator: Exists}]'
pod healthy '' 'nodeName: node02'
sleep 4
ssh node01 systemctl stop kubelet
kubectl delete pod stuck --wait=false
kubectl taint node node02 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
sleep 70
state
kubectl taint node node01 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
sleep 30
state
kubectl get events -o jsonpath='{range .items[?(@.reason=="TaintManagerEviction")]}{.message}{"\n"}{end}' | sort -u
