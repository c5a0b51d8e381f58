# One pod on each worker, first by anti-affinity and then by a spread constraint.
# feature: Pod affinity and spread
alias k=kubectl
k create deploy single --image=nginx:1-alpine --image=registry.k8s.io/pause:3.10 --replicas=3 --dry-run=client -o yaml > d.yaml
cat d.yaml
sed -i '/^status/d' d.yaml
with() { cat d.yaml - | k apply -f -; echo "exit $?"; }
where() { k get po -l app=$1 -o jsonpath='{range .items[*]}{.status.phase} {.spec.nodeName}{"\n"}{end}' | sort | uniq -c; }
with <<EOF
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: single}
              topologyKey: kubernetes.io/hostname
EOF
with <<EOF
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: single}
EOF
with <<EOF
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            labelSelector:
              matchLabels: {app: single}
            topologyKey: kubernetes.io/hostname
EOF
with <<EOF
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - labelSelector:
              matchLabels: {app: single}
            topologyKey: kubernetes.io/hostname
EOF
sleep 4
where single
k get deploy single -o wide
k get po --field-selector=status.phase=Pending -o jsonpath='{.items[0].status.conditions[0].message}{"\n"}'
k delete deploy single
sed -i 's/single/even/; s/replicas: 3/replicas: 4/' d.yaml
with <<< '      topologySpreadConstraints: [{topologyKey: kubernetes.io/hostname}]'
with <<< '      topologySpreadConstraints: [{maxSkew: 1, minDomains: 2, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]'
with <<EOF
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels: {app: even}
EOF
sleep 4
where even
k describe deploy even | sed -n '/^Pod Template/,/^Conditions/p'
k describe po -l app=even | grep -i topology | grep -v Warning | uniq
k patch deploy even --type json -p '[{"op":"add","path":"/spec/template/spec/topologySpreadConstraints/0/nodeTaintsPolicy","value":"Honor"}]'
k scale deploy even --replicas 0
sleep 4
k scale deploy even --replicas 4
sleep 4
where even
