# A pod kept out only by another pod's anti-affinity is not retried when that pod goes, though a new twin of it fits.
# feature: Scheduling queue
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1, labels: {$2}}, spec: {containers: [{name: c, image: nginx}], $3}}" | kubectl create -f -; }
show() { kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} on {.spec.nodeName}: {.status.conditions[?(@.type=="PodScheduled")].message}{"\n"}{end}'; }
apart() { echo "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {$1}}, topologyKey: kubernetes.io/hostname}]}}"; }
kubectl delete node node02 controlplane
pod guard 'app: guard' "nodeName: node01, $(apart 'app: shunned')"
sleep 3
pod shunned 'app: shunned'
pod mutual 'app: shunned' "$(apart 'app: guard')"
sleep 4
show
echo '== only the pod with a rule of its own is woken'
kubectl delete pod guard
sleep 20
show
echo '== nothing stands in the way'
pod twin 'app: shunned'
sleep 3
show
