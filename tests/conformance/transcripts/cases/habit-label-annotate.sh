# label and annotate: a missing --overwrite, removal, several objects, dry runs, and keys that are refused.
# feature: Labels and selectors
try() { kubectl "$@"; echo "exit $?"; }
for n in 1 2; do kubectl label node node0$n disk=hdd rack=r$n; done
try label node node01 disk=ssd
try label node node01 disk=hdd
try label node node01 disk=ssd rack=r9
try label --overwrite nodes node01 node02 disk=ssd
try label no/node01 no/nope size=large
try label nodes --all size=small
try label nodes -l rack rack-
try label node node01 rack-
try label node node01 node-role.kubernetes.io/worker=
try get nodes -L disk,size
try label node node01 --list 2>&1 | sort
try label node node02 gpu=true --dry-run=client
try label node node02 gpu=true --dry-run=server -o jsonpath='{.metadata.labels.gpu}{"\n"}'
try get nodes -l gpu
try label node node01 disk
try label node node01 disk:ssd
try label node node01 disk = ssd
try label node node01 a=b,c=d
try label node node01 'bad key=x'
try label node node01 =x
try label node node01 a=b a-
try label node01 disk=ssd
try label node disk=ssd
try label node disk=ssd node01
try label
try label node node01 --all a=b
try label pods --all a=b
kubectl run web --image=nginx --dry-run=client -o yaml > pod.yaml
try label -f pod.yaml --local env=dev -o yaml
kubectl create -f pod.yaml
try label -f pod.yaml env=dev
try annotate pod web owner='Kim <kim@example.com>' url='https://example.com/?a=b&c=d'
try annotate pod web owner=Lee
try annotate pod web owner=Lee --overwrite
try annotate pod web owner=Lee
try annotate pod web url- nope-
try annotate pod web owner
try annotate pod web a/b/c=d
try annotate pod web --list
try annotate pod web
try get pods -l 'env in dev'
try get pods -l 'env=dev run=web'
try get pods -l env:dev
try get pods -l env=dev, -o name
