# One replica per node leaves no room for the surge pod, until maxUnavailable allows a gap.
# feature: Pod affinity and spread
pods() { kubectl get pods --no-headers -o 'custom-columns=PHASE:.status.phase,IMAGE:.spec.containers[0].image' | sort | uniq -c; }
kubectl apply -f - <<EOF
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers: [{name: web, image: "nginx:1.27"}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {labelSelector: {matchLabels: {app: web}}, topologyKey: kubernetes.io/hostname}
EOF
sleep 6
kubectl set image deploy/web web=nginx:1.28
sleep 15
pods
kubectl patch deploy web -p '{"spec":{"strategy":{"rollingUpdate":{"maxUnavailable":1}}}}'
sleep 40
pods
