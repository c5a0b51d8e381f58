# With Parallel and OnDelete no pod waits for another, and only a deleted pod is updated. Adoption needs the name.
# feature: StatefulSets
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 3
  serviceName: web
  selector: {matchLabels: {app: web}}
  podManagementPolicy: Parallel
  updateStrategy: {type: OnDelete}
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
kubectl set image sts web app=nginx:2
sleep 3; kubectl delete pod web-1
sleep 2; pods; counts
kubectl rollout status sts web
kubectl run stray --image=nginx:1 -l app=web
kubectl run web-7 --image=nginx:1 -l app=web
kubectl label pod web-0 app-
sleep 3; pods; counts
kubectl delete pod web-0 web-2
sleep 7; pods; counts
