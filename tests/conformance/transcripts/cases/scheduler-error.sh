# A Gt that is not a number matches no node when required, and is an error when preferred and there are nodes to score.
# feature: Node affinity
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx, $4}], $3}}" | kubectl create -f -; }
show() { kubectl get pods "$@" -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
prefers() { echo "affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [$1]}}]}}"; }
pod preferred '' "$(prefers '{key: cores, operator: Gt, values: [many]}')"
pod two-faults '' "$(prefers '{key: a, operator: Exists}, {key: cores, operator: Lt, values: ["1.5"]}, {key: b, operator: Gt, values: [x]}')"
pod bad-value '' "$(prefers '{key: cores, operator: In, values: ["a b"]}')"
pod required '' 'affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: cores, operator: Gt, values: [many]}]}]}}}'
sleep 4
show
kubectl get pods -o custom-columns='NAME:.metadata.name,REASON:.status.conditions[0].reason'
kubectl get pods
kubectl get events --field-selector involvedObject.name=preferred -o jsonpath='{range .items[*]}{.type} {.reason}: {.message}{"\n"}{end}' | sort -u
echo '== with one feasible node nothing is scored, and the next retry succeeds'
kubectl cordon node02
sleep 15
show
