# The eviction API, posted to directly: refusals, dry runs, and the pods that a budget does not protect.
# feature: Drain and disruption budgets
body() { echo "{\"apiVersion\":\"policy/v1\",\"kind\":\"Eviction\",\"metadata\":{\"name\":\"$1\"}$2}"; }
evict() { body "$1" "$3" | kubectl create --raw "/api/v1/namespaces/default/pods/$1/eviction$2" -f -; }
for pod in a b c done; do kubectl run $pod --image=nginx --labels=app=web --overrides='{"spec":{"nodeName":"node01"}}'; done
kubectl run pending --image=nginx --labels=app=web --overrides='{"spec":{"nodeSelector":{"no":"where"}}}'
kubectl create pdb web --selector=app=web --min-available=3
sleep 3
kubectl patch pod done --subresource=status -p '{"status":{"phase":"Succeeded"}}'
kubectl patch pod a -p '{"metadata":{"finalizers":["example.com/hold"]}}'
sleep 1
evict a '?dryRun=All'
evict a '' ',"deleteOptions":{"dryRun":["All"]}'
kubectl get pdb web -o jsonpath='{.status.disruptionsAllowed} allowed{"\n"}'
evict a
kubectl get pod a -o jsonpath='{range .status.conditions[?(@.type=="DisruptionTarget")]}{.status} {.reason}: {.message}{"\n"}{end}'
for pod in b a pending done nobody; do echo "$pod:"; evict $pod; done
body c | kubectl create --raw /api/v1/namespaces/default/pods/b/eviction -f -
kubectl create --raw /api/v1/namespaces/default/pods/b/eviction -f - --output=yaml < /dev/null
kubectl create pdb second --selector=app=web --min-available=0
evict b
kubectl delete pdb second
echo '--- pods that run and are not ready'
ssh node01 systemctl stop kubelet
sleep 1
for pod in b c; do kubectl patch pod $pod --subresource=status -p '{"status":{"conditions":[{"type":"Ready","status":"False"}]}}'; done
sleep 1
evict b
kubectl patch pdb web --type=merge -p '{"spec":{"unhealthyPodEvictionPolicy":"AlwaysAllow"}}'
evict b '' ',"deleteOptions":{"gracePeriodSeconds":7}'
kubectl get pod b -o jsonpath='{.metadata.deletionGracePeriodSeconds}{"\n"}'
