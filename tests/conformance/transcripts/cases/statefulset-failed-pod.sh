# A StatefulSet waits out minReadySeconds, replaces a failed pod, and does not replace one that is Terminating.
# feature: StatefulSets
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 3
  serviceName: web
  selector: {matchLabels: {app: web}}
  minReadySeconds: 60
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: "nginx:1"}]
EOF
pods() { kubectl get pods -o custom-columns='NAME:.metadata.name,IMAGE:.spec.containers[0].image,PHASE:.status.phase,OWNER:.metadata.ownerReferences[0].name'; }
counts() { kubectl get sts web -o jsonpath='replicas={.status.replicas} ready={.status.readyReplicas} available={.status.availableReplicas} current={.status.currentReplicas} updated={.status.updatedReplicas}{"\n"}'; }
sleep 3; pods; counts
kubectl patch sts web -p '{"spec":{"minReadySeconds":0}}'
sleep 3; kubectl patch pod web-1 --subresource=status -p '{"status":{"phase":"Failed"}}'
sleep 3; pods; counts
kubectl get events --field-selector involvedObject.kind=StatefulSet -o custom-columns=TYPE:.type,REASON:.reason,FROM:.source.component,MESSAGE:.message --no-headers
kubectl patch pod web-0 -p '{"metadata":{"finalizers":["example.com/hold"]}}'
kubectl delete pod web-0 --wait=false
kubectl delete pod web-2
sleep 3; kubectl get pods -o name
kubectl patch pod web-0 -p '{"metadata":{"finalizers":null}}'
sleep 3; pods; counts
