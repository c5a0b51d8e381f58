# A ReplicaSet adopts the ownerless pods that its selector matches, and releases those that stop matching.
# feature: Labels and selectors
owners() { kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} app={.metadata.labels.app} owner={.metadata.ownerReferences[*].name}{"\n"}{end}' | sed -E 's/^(web|heir)-[a-z0-9]+/\1-generated/' | sort; }
replicaset() { echo "{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: $1}, spec: {replicas: 2, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: c, image: nginx}]}}}}" | kubectl create -f -; }
kubectl run stray --image=nginx -l app=web
sleep 3
replicaset web
sleep 4
owners
echo '== a released pod is replaced'
kubectl label pod stray app=debug --overwrite
sleep 4
owners
echo '== one too many is adopted, and deleted first because it is not running'
kubectl run extra --image=nginx -l app=web --overrides='{"spec":{"nodeSelector":{"no":"where"}}}'
sleep 4
owners
echo '== orphans go to the next ReplicaSet that matches'
kubectl delete rs web --cascade=orphan
sleep 3
owners
replicaset heir
sleep 4
owners
echo '== a Deployment adopts a matching ReplicaSet, and rolls it away'
kubectl label rs heir app=web
kubectl create deployment web --image=nginx:2
sleep 8
kubectl get rs heir -o jsonpath='{.spec.replicas} {.metadata.ownerReferences[*].kind}{"\n"}'
kubectl delete deployment web --cascade=foreground
sleep 3
owners
kubectl get rs
