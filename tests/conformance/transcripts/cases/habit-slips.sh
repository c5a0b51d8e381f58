# Slips of the hand: a misspelt verb, flag, kind or field, and a field at the wrong depth.
# feature: Validation
try() { kubectl "$@"; echo "exit $?"; }
try gte pods
try descibe node node01
try uncordone node01
try untaint node node01
try get
try get pdos
try get priorityclas
try get node01
try describe
try describe nod node01
try get pods --show-label
try get pods -owide -x
try get pods -wide
try get pods --all
try get pods --no-headers=maybe
try delete pod web --grace-period=soon
try run web --image nginx --replicas=2
try run web --image=nginx --dry-run -o name
try run web --image=nginx --dry-run client -o name
try run web --image=nginx --dry-run=clinet
try run web --image=nginx --overrides='{"spec":{"nodename":"node01"}}' --dry-run=server
try drain node01 --ignore-daemonset
try taint node node01 gpu=true
try rollout stats deploy/web
try set images deploy/web a=b 2>&1 | head -1
cat > good.yaml <<EOF
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
  - name: app
    image: nginx
  tolerations:
  - key: gpu
    operator: Exists
  nodeSelector:
    disk: ssd
EOF
slip() { echo "-- $1"; sed "$1" good.yaml > pod.yaml; shift; try apply -f pod.yaml "$@"; }
slip 's/tolerations/toleration/'
slip 's/nodeSelector/nodeselector/; s/operator/opertor/'
slip 's/Exists/exists/'
slip 's/kind: Pod/kind: pod/'
slip 's/kind: Pod/kind: Deployment/'
slip 's/v1/apps\/v1/'
slip 's/apiVersion/apiversion/'
slip '9,11s/^/  /'
slip '12,13s/^  //'
slip 's/^    disk/  disk/'
slip 's/- key/  key/'
slip 's/disk: ssd/- disk: ssd/'
slip 's/disk: ssd/disk=ssd/'
slip 's/^  name: web/name: web/'
slip 's/^    image/   image/' 2>&1 | sed -E 's/(yaml: line).*/\1/'
slip 's/tolerations/toleration/' --validate=warn --dry-run=server
slip 's/tolerations/toleration/' --dry-run=client
slip 's/tolerations/toleration/' --validate=false
slip 's/nodeSelector/nodeselector/' 2>&1 | tail -2
