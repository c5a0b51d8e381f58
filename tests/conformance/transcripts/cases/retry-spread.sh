# A pod held back by a spread constraint is tried again when a counted pod or a node of the topology changes.
# feature: Scheduling queue
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx, $4}], $3}}" | kubectl create -f -; }
show() { kubectl get pods "$@" -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
spread() { echo "topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: $1}}}]"; }
kubectl taint node node02 full=yes:NoSchedule
for app in a b c d e; do pod $app-1 "app: $app" 'nodeName: node01'; done
sleep 2
for app in a b c d e; do pod $app-2 "app: $app" "$(spread $app)"; done
sleep 4
show -l app=a
kubectl delete pod a-1
kubectl label pod b-1 app-
kubectl label pod c-2 app-
pod d-3 'app: d' 'nodeName: node02'
sleep 6
show
kubectl label node node02 topology.kubernetes.io/zone-
sleep 6
show -l app=e
