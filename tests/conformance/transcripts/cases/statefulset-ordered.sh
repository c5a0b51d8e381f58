# A StatefulSet names and labels its pods, scales in order, and waits for a pod that is Pending.
# feature: StatefulSets
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 3
  serviceName: web
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {disk: ssd}
      containers: [{name: app, image: "nginx:1"}]
EOF
pods() { kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase,OWNER:.metadata.ownerReferences[0].name'; }
counts() { kubectl get sts web -o jsonpath='replicas={.status.replicas} ready={.status.readyReplicas} available={.status.availableReplicas} current={.status.currentReplicas} updated={.status.updatedReplicas}{"\n"}'; }
sleep 2; pods; counts
kubectl label node node01 disk=ssd
sleep 4; pods; counts
kubectl get pod web-1 -o jsonpath='{.metadata.generateName} {.spec.hostname} {.spec.subdomain} {.metadata.labels.apps\.kubernetes\.io/pod-index} {.metadata.labels.statefulset\.kubernetes\.io/pod-name}{"\n"}'
kubectl label pod web-1 statefulset.kubernetes.io/pod-name-
sleep 1; kubectl get pods -l statefulset.kubernetes.io/pod-name=web-1 -o name
kubectl scale sts web --replicas=1
sleep 4; pods; counts
kubectl get events --field-selector involvedObject.kind=StatefulSet -o custom-columns=TYPE:.type,REASON:.reason,FROM:.source.component,MESSAGE:.message --no-headers
kubectl patch sts web -p '{"spec":{"replicas":2,"ordinals":{"start":5}}}'
sleep 4; pods; counts
