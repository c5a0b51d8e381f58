# A StatefulSet updates from the highest ordinal down to its partition, and rolls back.
# feature: StatefulSets
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 3
  serviceName: web
  selector: {matchLabels: {app: web}}
  updateStrategy: {rollingUpdate: {partition: 2}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: "nginx:1"}]
EOF
pods() { kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase,OWNER:.metadata.ownerReferences[0].name'; }
counts() { kubectl get sts web -o jsonpath='replicas={.status.replicas} ready={.status.readyReplicas} available={.status.availableReplicas} current={.status.currentReplicas} updated={.status.updatedReplicas}{"\n"}'; }
sleep 3; kubectl rollout status sts web
kubectl set image sts web app=nginx:2
sleep 3; pods; counts
kubectl rollout status sts web
kubectl delete pod web-0
sleep 2; pods
kubectl patch sts web -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":0}}}}'
sleep 5; pods; counts
kubectl rollout history sts web
kubectl rollout undo sts web
sleep 6; pods; counts
kubectl rollout history sts web
kubectl get controllerrevisions -l controller.kubernetes.io/hash -o name | wc -l
kubectl patch sts web -p '{"spec":{"revisionHistoryLimit":0}}'
sleep 1; kubectl rollout history sts web
