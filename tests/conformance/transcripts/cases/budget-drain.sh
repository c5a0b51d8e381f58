# A drain waits for a budget: it retries, times out, goes on once replacements are ready, or bypasses it by deleting.
# feature: Drain and disruption budgets
kubectl cordon node02
kubectl run solo --image=nginx --labels=app=solo
kubectl create deployment web --image=nginx --replicas=2
kubectl create pdb solo --selector=app=solo --min-available=1
kubectl create pdb web --selector=app=web --max-unavailable=1
sleep 4
kubectl drain node01 --force --pod-selector=app=solo --dry-run=client
kubectl drain node01 --force --pod-selector=app=solo --dry-run=server --timeout=2s
kubectl drain node01 --force --pod-selector=app=solo --timeout=7s; echo "status $?"
echo '--- the replacement has nowhere to go'
kubectl drain node01 --pod-selector=app=web --timeout=4s 2>&1 | sed 's/web-[a-z0-9]*-[a-z0-9]*/web-POD/g' | grep -v '^There are' | sort
kubectl get pdb web -o jsonpath='{.status.currentHealthy} of {.status.expectedPods}, {.status.disruptionsAllowed} allowed, disrupted [{.status.disruptedPods}]{"\n"}'
kubectl uncordon node02
sleep 4
kubectl drain node01 --pod-selector=app=web | sed 's/web-[a-z0-9]*-[a-z0-9]*/web-POD/g'
sleep 2
echo '--- one at a time'
kubectl uncordon node01
kubectl drain node02 2>&1 | sed 's/web-[a-z0-9]*-[a-z0-9]*/web-POD/g' | sort
echo '--- two budgets'
kubectl create pdb second --selector=app=solo --min-available=0
kubectl drain node01 --force --pod-selector=app=solo
kubectl drain node01 --force --pod-selector=app=solo --disable-eviction --dry-run=server --timeout=2s
kubectl drain node01 --force --pod-selector=app=solo --disable-eviction
