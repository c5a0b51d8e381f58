# Tainting nodes and tolerating the taint, with each way to mistype either.
# feature: Taints and tolerations
alias k=kubectl
k describe nodes | grep -i taints
t() { echo "> taint $*"; k taint "$@"; echo "exit $?"; }
t node01 tier=gold:NoSchedule
t node node01 tier=gold
t node node01 tier:gold:NoSchedule
t node node01 tier=gold:noschedule
t node node01 tier=gold NoSchedule
t node node1 tier=gold:NoSchedule
t node tier=gold:NoSchedule
t node node01
t pod node01 tier=gold:NoSchedule
t node/node01 tier=gold:NoSchedule
t no node01 tier=gold:NoSchedule
t no node01 tier=silver:NoSchedule
t no node01 tier=silver:NoSchedule --overwrite
t nodes -l topology.kubernetes.io/zone=b tier=bronze:NoSchedule spot:PreferNoSchedule
t nodes node01 node02 a=b:NoExecute --dry-run=client
t nodes node01 a=b:NoExecute --dry-run=server -o 'jsonpath={.spec.taints[*].key}'
t nodes controlplane node-role.kubernetes.io/master:NoSchedule-
k get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints
k get nodes -o json | jq -c '.items[] | {name: .metadata.name, taints: .spec.taints}'
k describe node node02 | grep -A2 Taints
k run plain --image nginx
k run guest --image nginx --dry-run=client -o yaml | sed '/^status/d' > guest.yaml
with() { cat guest.yaml - | k create -f -; echo "exit $?"; }
with <<< '  tolerations: [{key: tier, operator: Equals, value: silver, effect: NoSchedule}]'
with <<< '  tolerations: [{key: tier, operator: Exists, value: silver}]'
with <<< '  tolerations: {key: tier, value: silver}'
with <<< '  toleration: [{key: tier, value: silver}]'
with <<< '  tolerations: [{key: tier, value: silver, effect: NoSchedule, tolerationSeconds: 60}]'
with <<< '  tolerations: [{key: tier, value: silver, effect: NoSchedule}]'
sleep 3
k get po -o wide
k describe po guest | grep -A3 '^Tolerations'
t nodes --all node-role.kubernetes.io/control-plane-
k wait --for=condition=ready pod plain
k get po plain -o wide
t node node01 tier=wrong:NoSchedule-
t node node02 tier- spot-
k describe nodes | grep -E '^(Name|Taints):'
