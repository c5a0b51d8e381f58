# Ways to delete: by name, label, field and file, at once or with grace, orphaning, and past a finalizer.
# feature: Garbage collection
try() { kubectl "$@"; echo "exit $?"; }
for i in $(seq 1 8); do kubectl run p$i --image=nginx -l "odd=$((i % 2))" --overrides='{"spec":{"nodeName":"node01"}}' -o name; done
kubectl run stuck --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
kubectl create deploy web --image=nginx
sleep 4
try delete pod p1 --dry-run=client
try delete pod p1 --dry-run=server
try delete pod p1 --now
try delete pod p2 --force
try delete pod p3 --grace-period=0
try delete --force --grace-period=0 po/p4 po/nope
try delete pod p5 --force --grace-period=10 --dry-run=client
try delete pod p5 --now --grace-period=5
try delete pod p5 -o name
try delete pod p6 -o yaml
try delete pod nope --ignore-not-found
try delete pod
try delete p6
try delete
try delete pod p6 --all
try delete pod --all -l odd=1
try delete pod -l odd=7
try delete pod --field-selector=status.phase=Pending
try delete pods -l odd=1
try delete deploy web --cascade=orphan
kubectl get deploy,rs -o name
try delete rs -l app=web --cascade=foreground
try delete deploy web --cascade=never
try delete ds --all
kubectl patch pod p6 -p '{"metadata":{"finalizers":["example.com/hold"]}}'
try delete pod p6 --timeout=2s
kubectl get pod p6 --no-headers | awk '{print $1, $3}'
kubectl patch pod p6 -p '{"metadata":{"finalizers":null}}'
sleep 1
try delete all -l odd
try get pods
try delete pc system-node-critical
try delete node node02
