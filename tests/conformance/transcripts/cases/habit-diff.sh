# kubectl diff shows what apply would change, and exits with 1 when there is something.
# feature: kubectl output
cat > pod.yaml <<'EOF'
apiVersion: v1
kind: Pod
metadata:
  name: web
  labels:
    tier: front
spec:
  nodeSelector:
    disk: ssd
  containers:
  - name: app
    image: nginx
EOF
# The headings name temporary folders and times.
changes() {
  kubectl diff "$@" > out.txt 2>&1
  echo "exit $?"
  sed -E 's#/[^ ]*/(LIVE|MERGED)-[0-9]+#\1#g; s/\t.*//' out.txt
}
kubectl create priorityclass high --value=1000 --dry-run=client -o yaml > class.yaml
changes -f class.yaml
kubectl apply -f class.yaml -f pod.yaml
sleep 3
changes -f pod.yaml
sed -i 's/image: nginx/image: nginx:1.27/; s/tier: front/env: prod/' pod.yaml
changes -f pod.yaml
kubectl get pod web --show-labels
cat pod.yaml | changes -f - -f class.yaml
sed -i 's/1000/2000/' class.yaml
changes -f class.yaml
changes -f missing.yaml
changes
kubectl apply -f class.yaml; echo "exit $?"
kubectl apply -f class.yaml --force; echo "exit $?"
kubectl get pc high
kubectl create deploy web --image=nginx --replicas=0
sleep 2
kubectl create deploy web --image=nginx --replicas=2 --dry-run=client -o yaml | changes -f -
sed 's/nodeSelector/nodeselector/' pod.yaml | changes -f - | grep -E '^(exit|Warning)'
