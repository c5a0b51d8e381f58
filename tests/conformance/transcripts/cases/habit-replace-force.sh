# Moving a pod: save it, change the file, find that the field is immutable, and replace it by force.
# feature: Manual scheduling
try() { kubectl "$@"; echo "exit $?"; }
kubectl create priorityclass high --value=1000
kubectl run web --image=nginx --overrides='{"spec":{"nodeName":"node01"}}'
sleep 3
kubectl get pod web -o yaml > web.yaml
sed -i 's/nodeName: node01/nodeName: node02/' web.yaml
try replace -f web.yaml
try apply -f web.yaml
try create -f web.yaml
try replace --force -f web.yaml
sleep 3
kubectl get pod web -o jsonpath='{.spec.nodeName} {.status.phase}{"\n"}'
kubectl get pod web -o yaml | sed 's/^  priority: 0/&\n  priorityClassName: high/' > web.yaml
try replace --force --grace-period=0 -f web.yaml
try get pods
sed -i '/^  priority: /d; /nodeName:/d' web.yaml
try replace --force -f web.yaml
sleep 3
kubectl get pod web -o json | jq '.spec.nodeName = "controlplane"' | kubectl replace --force -f -
sleep 3
kubectl get pod web -o custom-columns=NODE:.spec.nodeName,PRIORITY:.spec.priority,PHASE:.status.phase
kubectl get pod web -o yaml | sed 's/image: nginx$/image: nginx:1.27/' | kubectl replace -f -
kubectl get pod web -o yaml | sed 's/nodeName:/nodename:/' | kubectl replace --force -f -; echo "exit $?"
try get pods
kubectl create deploy shop --image=nginx --replicas=0 --dry-run=client -o yaml > shop.yaml
try replace -f shop.yaml
try create -f shop.yaml --save-config
try replace -f shop.yaml --dry-run=client
try replace -f shop.yaml -o name
try replace -f shop.yaml --grace-period=0
try replace -f shop.yaml --force --dry-run=server
sleep 2
kubectl get deploy shop -o yaml > saved.yaml
kubectl scale deploy shop --replicas=1
try replace -f saved.yaml
try replace deploy shop
