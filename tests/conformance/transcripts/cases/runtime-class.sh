# A RuntimeClass gives its pods overhead, a node selector and tolerations.
# feature: Resources
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1}, spec: {$2}}" | kubectl create -f - "${@:3}"; }
app() { echo "{name: $1, image: nginx, resources: {$2}${3:+, $3}}"; }
class() { echo "{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: $1}, $2}" | kubectl create -f -; }
show='-o=jsonpath={.spec.overhead} {.spec.nodeSelector} {.status.qosClass}{"\n"}{range .spec.tolerations[*]}{@}{"\n"}{end}'
class kata 'handler: kata-qemu, overhead: {podFixed: {cpu: 250m, memory: 120Mi}}, scheduling: {nodeSelector: {sandbox: kata}, tolerations: [{key: sandbox, operator: Exists}, {key: slow, value: "yes", effect: NoSchedule}, {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 600}]}'
class runc 'handler: runc'
kubectl get runtimeclass | sed -E 's/ +[0-9]+s$//'
kubectl describe runtimeclass kata | grep -vE 'UID|Timestamp|Resource Version'
one="containers: [$(app a)]"
pod merged "runtimeClassName: kata, nodeSelector: {disk: ssd}, tolerations: [{key: sandbox, value: kata, effect: NoSchedule}, {key: slow, value: \"yes\", effect: NoSchedule}], $one" "$show"
pod clash "runtimeClassName: kata, nodeSelector: {sandbox: gvisor}, $one"
pod same "runtimeClassName: kata, overhead: {cpu: 0.25, memory: 125829120}, $one" "$show"
pod other "runtimeClassName: kata, overhead: {cpu: 1}, $one"
pod unasked "runtimeClassName: runc, overhead: {cpu: 1}, $one"
pod classless "overhead: {cpu: 1}, $one"
pod missing "runtimeClassName: gvisor, $one"
class heavy 'handler: heavy, overhead: {podFixed: {cpu: 900}}'
sleep 1
pod heavy "runtimeClassName: heavy, $one"
kubectl create quota budget --hard=cpu=901
sleep 2
kubectl get pod heavy -o jsonpath='{.status.conditions[0].reason}{"\n"}'
pod charged "runtimeClassName: kata, containers: [$(app a 'requests: {cpu: 500m}')]"
kubectl patch runtimeclass runc -p '{"handler":"crun"}'
class bad 'scheduling: {}'
class bad 'handler: runc, overhead: {podFixed: {cpu: -1}}'
class bad 'handler: runc, scheduling: {nodeSelector: {"a b": c}, tolerations: [{operator: Equal}]}'
class bad 'handler: runc, scheduling: {tolerations: [{key: a, effect: NoExecute, tolerationSeconds: 1}, {key: a, effect: NoExecute}]}'
kubectl delete runtimeclass kata
kubectl label pod merged seen=yes
