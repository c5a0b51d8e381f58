# When most of a small zone fails nothing is evicted; when all of it fails, its nodes are tainted ten seconds apart.
# feature: Node failure
nodes() {
  zone=$1; shift
  for name in "$@"; do
    echo "---"
    echo "{apiVersion: v1, kind: Node, metadata: {name: $name, labels: {topology.kubernetes.io/zone: $zone}}, status: {capacity: {cpu: 1, memory: 1Gi, pods: 10}}}"
  done | kubectl create -f -
}
effects() { kubectl get nodes -o jsonpath='{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="Ready")].status} {.spec.taints[?(@.key=="node.kubernetes.io/unreachable")].effect}{"\n"}{end}' | sed 's/NoExecute NoSchedule/NoSchedule NoExecute/'; }
nodes c c1 c2 c3 c4
sleep 15
for node in c1 c2 c3; do ssh $node systemctl stop kubelet; done
sleep 85
effects | grep -c Unknown
echo "tainted NoExecute, at most the first: $(effects | grep NoExecute | tail -n +2 | wc -l)"
ssh c4 systemctl stop kubelet
sleep 115
effects
for node in c1 c2 c3 c4; do ssh $node systemctl start kubelet; done
sleep 15
effects
