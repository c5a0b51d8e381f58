# Required and preferred node affinity, and why a dedicated node needs both a taint and affinity.
# feature: Node affinity
where() { kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName; }
required() { kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec:
  containers: [{name: web, image: nginx}]
  tolerations: [$3]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchExpressions: [$2]
EOF
}
preferred() { kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: $1}
spec:
  containers: [{name: web, image: nginx}]
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
      - weight: $3
        preference:
          matchExpressions: [$2]
EOF
}
kubectl label node node01 color=blue cores=8
kubectl label node node02 cores=32
sleep 2
required in '{key: color, operator: In, values: [blue, green]}'
required not-in '{key: color, operator: NotIn, values: [blue]}'
required absent '{key: color, operator: DoesNotExist}'
required greater '{key: cores, operator: Gt, values: ["16"]}'
required red '{key: color, operator: In, values: [red]}'
required admin '{key: node-role.kubernetes.io/control-plane, operator: Exists}'
required admin-tolerant '{key: node-role.kubernetes.io/control-plane, operator: Exists}' '{operator: Exists}'
preferred likes-blue '{key: color, operator: In, values: [blue]}' 1
required broken '{key: color, operator: Exists, values: [blue]}'
required empty '{key: color, operator: In}'
preferred heavy '{key: color, operator: Exists}' 101
sleep 6
where
kubectl get pod red admin -o jsonpath='{range .items[*]}{.metadata.name}: {.status.conditions[0].message}{"\n"}{end}'
kubectl taint node node01 color=blue:NoSchedule
sleep 2
preferred settles '{key: color, operator: In, values: [blue]}' 100
required dedicated '{key: color, operator: In, values: [blue]}' '{key: color, value: blue, effect: NoSchedule}'
kubectl label node node02 color=red
sleep 15
where
