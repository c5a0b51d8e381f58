# What older courses and answers still teach: --record, flags that have gone, and flags that change nothing here.
# feature: Deployments
try() { kubectl "$@"; echo "exit $?"; }
cause() { kubectl get deploy web -o jsonpath='{.metadata.annotations.kubernetes\.io/change-cause}{"\n"}'; }
kubectl create deploy web --image=nginx --replicas=0 --dry-run=client -o yaml > web.yaml
try apply -f web.yaml --record; cause
sleep 2
kubectl rollout history deploy web
try apply -f web.yaml --wait; cause
try patch deploy web --record -p '{"spec":{"minReadySeconds":5}}'; cause
try label deploy web tier=front --record; cause
try annotate deploy web owner=me --record; cause
try replace -f web.yaml --record; cause
try replace -f web.yaml --force --wait
try get deploy web -o yaml --export
try get pods --show-all
try run web --generator=run-pod/v1 --image=nginx
try run web --image=nginx --requests=cpu=100m
try get deployments.extensions
sed 's#apps/v1#extensions/v1beta1#' web.yaml | try apply -f -
try get nodes --chunk-size=1 -o name
kubectl describe nodes --chunk-size=0 | grep ^Name:
try events --chunk-size=10 -n kube-public
try get no node01 -o template --template='{{.kind}}{{"\n"}}'
try get no -l node-role.kubernetes.io/master
try label no --all -l topology.kubernetes.io/zone=a a=b
try wait no node01 --all --for=condition=Ready
try delete deploy web --cascade=false
