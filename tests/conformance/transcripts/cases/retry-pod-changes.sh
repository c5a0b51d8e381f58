# Which arrivals, departures and relabellings of other pods get a Pending pod another try, and which do not.
# feature: Scheduling queue
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx, $4}], $3}}" | kubectl create -f -; }
show() { kubectl get pods "$@" -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
term() { echo "{labelSelector: {matchLabels: {$1}}, topologyKey: kubernetes.io/hostname $2}"; }
near() { echo "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [$1]}}"; }
apart() { echo "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [$1]}}"; }
kubectl delete node node02 controlplane
pod guard '' "nodeName: node01, $(apart "$(term 'app: shunned')")"
pod x 'app: x' 'nodeName: node01'
pod z 'app: z' 'nodeName: node01'
pod listener '' 'nodeName: node01' 'ports: [{containerPort: 80, hostPort: 80}]'
sleep 3
pod shunned 'app: shunned'
pod avoids-x '' "$(apart "$(term 'app: x')")"
pod avoids-x-and-y '' "$(apart "$(term 'app: x'), $(term 'app: y2')")"
pod avoids-z '' "$(apart "$(term 'app: z')")"
pod follows '' "$(near "$(term 'app: db')")"
pod follows-by-namespace '' "$(near "$(term 'app: db' ', namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: default}}')")"
pod follows-anywhere '' "$(near "$(term 'app: db' ', namespaceSelector: {}')")"
pod follows-itself '' "$(near "$(term 'app: self')")"
pod same-port '' '' 'ports: [{containerPort: 80, hostPort: 80}]'
sleep 4
show
echo '== every obstacle goes, but not every pod is told'
kubectl delete pod guard x listener
kubectl label pod z app-
kubectl label pod follows-itself app=self
pod db 'app: db' 'nodeName: node01'
sleep 15
show
echo '== a new node wakes those with anti-affinity of their own'
echo '{apiVersion: v1, kind: Node, metadata: {name: tainted}, spec: {taints: [{key: a, effect: NoSchedule}]}, status: {capacity: {cpu: 1, memory: 1Gi, pods: 10}}}' | kubectl create -f -
sleep 15
show
