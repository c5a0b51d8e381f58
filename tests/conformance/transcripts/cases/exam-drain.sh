# Taking a node out for maintenance, one missing flag at a time, with a budget in the way.
# feature: Drain and disruption budgets
alias k=kubectl
k cordon node node02; echo "exit $?"
k cordon node02
k cordon; echo "exit $?"
k run loner --image nginx
k apply -f - <<EOF
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: kube-system}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: agent, image: fluentd}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: cache}
spec:
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      containers: [{name: redis, image: redis}]
      volumes: [{name: scratch, emptyDir: {}}]
EOF
k create pdb cache --selector app=cache; echo "exit $?"
k create pdb cache --min-available 1; echo "exit $?"
k create pdb cache --selector app=cache --min-available 1 --max-unavailable 1; echo "exit $?"
k create pdb cache --selector app=cache --min-available 150%; echo "exit $?"
k create poddisruptionbudget cache --selector 'app in (cache)' --max-unavailable 50% --dry-run=client -o yaml
k create pdb cache --selector app=cache --min-available 100%
sleep 4
k uncordon node02
k get pdb
k describe pdb cache | sed '/^Events/,$d'
# kubectl lists its objections in no fixed order.
objections() { k drain "$@" 2>&1 | grep -oE 'cannot delete [^:]*: [a-z0-9/-]*' | sort -u; echo "exit ${PIPESTATUS[0]}"; }
objections node01
k get nodes
objections node01 --ignore-daemonsets
k drain node01 --ignore-daemonsets --force; echo "exit $?"
k drain node01 --ignore-daemonset; echo "exit $?"
k drain node01 --ignore-daemonsets --delete-local-data; echo "exit $?"
k drain node03 --ignore-daemonsets; echo "exit $?"
k drain; echo "exit $?"
k delete pod loner --now
k drain node01 --ignore-daemonsets --delete-emptydir-data --timeout 3s; echo "exit $?"
k patch pdb cache -p '{"spec":{"maxUnavailable":1}}' 2>&1 | sed 's/Invalid value: .*: /Invalid value: /'
k patch pdb cache -p '{"spec":{"minAvailable":0}}'
sleep 1
k drain node01 --ignore-daemonsets --delete-emptydir-data --force --grace-period=0; echo "exit $?"
sleep 3
k get po -o wide
k describe node node01 | grep -E 'Taints|Unschedulable'
k uncordon -l kubernetes.io/os=linux
