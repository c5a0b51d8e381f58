# Cordon stops new pods only; drain evicts, and refuses what it would lose.
# feature: Drain and disruption budgets
web() { kubectl get pods -l app=web -o jsonpath='{range .items[*]}{.spec.nodeName}{"\n"}{end}' | sort | uniq -c; }
kubectl cordon node02
kubectl cordon node02
sleep 2
kubectl create deployment web --image=nginx --replicas=3
kubectl run bare --image=nginx
sleep 6
kubectl get nodes
kubectl get node node02 -o jsonpath='{range .spec.taints[*]}{.key}:{.effect}{"\n"}{end}'
kubectl uncordon node02
sleep 5
web
kubectl drain node01
echo "exit $?"
web
kubectl drain node01 --force 2>&1 | sed -E 's/web-[a-z0-9]+-[a-z0-9]+/web-POD/' | sort
sleep 8
web
kubectl get pod bare
kubectl uncordon node01
sleep 10
web
