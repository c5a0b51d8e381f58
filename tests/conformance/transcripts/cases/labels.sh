# Labels, the equality and set selectors, and nodeSelector.
# feature: Labels and selectors
kubectl run web-1 --image=nginx --labels=app=web,env=prod,tier=frontend
kubectl run web-2 --image=nginx --labels=app=web,env=dev,tier=frontend
kubectl run db-1 --image=redis --labels=app=db,env=prod
kubectl run tool --image=nginx
sleep 5
kubectl get pods --show-labels
kubectl get pods -L env,tier
for selector in 'env=prod' 'env==prod' 'env!=prod' 'env=prod,app=web' 'env in (prod, dev)' 'env notin (prod)' 'tier' '!tier' 'env=prod,env=dev'; do
  echo "-- $selector"
  kubectl get pods -l "$selector" -o name
done
kubectl get pods -l env=staging
kubectl get pods --selector env=prod --no-headers | wc -l
kubectl label pod web-2 env=prod
kubectl label pod web-2 env=prod --overwrite
kubectl label pod web-2 env=prod --overwrite
kubectl label pod web-2 tier-
kubectl label pods -l app=web owner=shop
kubectl label pod tool 'team=a b'
kubectl annotate pod tool note='any text, even spaces'
kubectl get pod tool -o jsonpath='{.metadata.annotations.note}{"\n"}'
kubectl get pods --show-labels --sort-by=.metadata.name
kubectl run fast --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
sleep 5
kubectl get pod fast -o jsonpath='{.status.conditions[0].message}{"\n"}'
kubectl label node node02 disk=ssd
sleep 15
kubectl get pod fast -o jsonpath='{.status.phase} {.spec.nodeName}{"\n"}'
kubectl get nodes -L disk
kubectl label node node02 disk-
sleep 5
kubectl get pod fast -o jsonpath='{.status.phase} {.spec.nodeName}{"\n"}'
kubectl get nodes --show-labels
kubectl delete pods -l env=prod
