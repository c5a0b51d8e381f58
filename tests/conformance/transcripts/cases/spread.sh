# Pod anti-affinity, pod affinity and topology spread.
# feature: Pod affinity and spread
count() { kubectl get pods -l app=$1 --no-headers -o custom-columns=NODE:.spec.nodeName | sort | uniq -c; }
deploy() { kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: $1}
spec:
  replicas: $2
  selector:
    matchLabels: {app: $1}
  template:
    metadata:
      labels: {app: $1}
    spec:
      containers: [{name: app, image: nginx}]
      $3
EOF
sleep 8
count $1
}
deploy apart 3 'affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: apart}}, topologyKey: kubernetes.io/hostname}]}}'
kubectl get pods -l app=apart --field-selector status.phase=Pending -o jsonpath='{.items[0].status.conditions[0].message}{"\n"}'
deploy even 6 'topologySpreadConstraints: [{maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: even}}}]'
deploy follower 2 'affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: cache}}, topologyKey: topology.kubernetes.io/zone}]}}'
kubectl get pods -l app=follower -o jsonpath='{.items[0].status.conditions[0].message}{"\n"}'
deploy cache 1 'nodeSelector: {topology.kubernetes.io/zone: b}'
sleep 12
count follower
deploy three-zones 4 'topologySpreadConstraints: [{maxSkew: 1, minDomains: 3, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: three-zones}}}]'
kubectl get pods -l app=three-zones --field-selector status.phase=Pending -o jsonpath='{.items[0].status.conditions[0].message}{"\n"}'
