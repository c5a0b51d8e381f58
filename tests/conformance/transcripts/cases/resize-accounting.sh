# While a resize is unfinished the scheduler and quotas count the larger size, unless the kubelet calls it infeasible.
# feature: Resources
pod() { kubectl run "$1" --image=nginx --dry-run=client -o yaml --overrides='{"spec":{"nodeSelector":{"kubernetes.io/hostname":"node01"}}}' |
  sed "s/resources: {}/resources: {requests: {cpu: $2}}/" | kubectl create -f -; }
resize() { kubectl patch pod app --subresource=resize -p '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"'$1'"}}}]}}'; }
# The script plays the kubelet.
status() { kubectl patch pod app --subresource=status --type=json -p "[{\"op\":\"$1\",\"path\":\"/status/$2\",\"value\":$3}]"; }
report() { status add containerStatuses/0/resources '{"requests":{"cpu":"'$1'"}}'; }
show() {
  sleep 3
  echo "== $1"
  kubectl get pods -o jsonpath='{range .items[*]}{.metadata.name} {.status.phase}, {end}'
  kubectl get quota cpu -o jsonpath='quota {.status.used}{"\n"}'
  kubectl describe node node01 | awk '$2 == "app" {print "node", $3}'
}
kubectl create quota cpu --hard=requests.cpu=12
sleep 1
pod app 3
sleep 2
report 3
pod second 2
resize 1
show 'shrinking'
report 1
show 'shrunk'
resize 5
pod third 1
show 'growing'
status add conditions/0 '{"type":"PodResizePending","status":"True","reason":"Infeasible"}'
show 'infeasible'
resize 20
status remove conditions/0 null
show 'no longer judged'
resize 30
kubectl create -f - <<EOF
apiVersion: v1
kind: LimitRange
metadata: {name: bounds}
spec:
  limits: [{type: Container, max: {cpu: 2}, default: {memory: 1Gi}}]
EOF
sleep 1
resize 3
resize 1
kubectl get pod app -o jsonpath='{.spec.containers[0].resources} {.metadata.annotations}{"\n"}'
