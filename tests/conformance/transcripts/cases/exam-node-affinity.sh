# A Deployment gets required and preferred node affinity, after the usual mistakes in the nesting.
# feature: Node affinity
alias k=kubectl
k label node node02 color=blue
k create deploy blue --image=nginx --replicas=3 --dry-run=client -oyaml | grep -v '^status' > base.yaml
with() { cat base.yaml - > blue.yaml; k apply -f blue.yaml; echo "exit $?"; }
with <<EOF
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - matchExpressions:
            - {key: color, operator: In, values: [blue]}
EOF
with <<EOF
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: color, operator: Equal, value: blue}
EOF
with <<EOF
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: color, operator: in, values: [blue]}
              - {key: color, operator: Exists, values: [blue]}
EOF
with <<EOF
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - preference:
              matchExpressions:
              - {key: color, operator: In, values: [blue]}
EOF
with <<EOF
  affinity:
    nodeAffinity: {}
EOF
with <<EOF
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: color, operator: In, values: [blue]}
EOF
sleep 4
k get po -l app=blue -o wide --no-headers | awk '{print $3, $7}' | sort | uniq -c
k describe deploy blue
with <<EOF
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpression:
              - {key: color, operator: In, values: [blue]}
EOF
with <<EOF
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - {key: node-role.kubernetes.io/master, operator: Exists}
EOF
sleep 4
k get deploy blue -o wide
k get po --field-selector status.phase=Pending -o json | jq -r '.items[].status.conditions[0].message'
k rollout status deploy blue --timeout=2s; echo "exit $?"
k rollout undo deploy blue
sleep 3
k get deploy blue
