# A node loses its network: NotReady, the unreachable taints, eviction after 300 s, and its return.
# feature: Node failure
state() { kubectl get pods -l app=httpbin --no-headers -o wide | awk '{print $3, $7}' | sort; }
kubectl cordon node02
sleep 2
kubectl create deployment httpbin --image=kennethreitz/httpbin
kubectl expose deployment httpbin --port=80
sleep 6
kubectl uncordon node02
kubectl get pod -oyaml | grep tolerations -A8
kubectl describe node node01 | grep -i "Taints:" -A 1
docker network disconnect kind node01
sleep 30
kubectl get node node01
sleep 45
kubectl get node node01
kubectl describe node node01 | grep -i "Taints:" -A 2
kubectl get node node01 -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
kubectl get pod -o jsonpath='{.items[0].status.phase} ready={.items[0].status.conditions[?(@.type=="Ready")].status}{"\n"}'
kubectl get deploy httpbin --no-headers | awk '{print $2}'
sleep 240
state
sleep 75
state
kubectl get pod --field-selector spec.nodeName=node01 -oyaml | grep -B3 'type: DisruptionTarget'
kubectl get events --sort-by='.lastTimestamp' -o custom-columns="KIND:.involvedObject.kind,REASON:.reason" | grep -E 'NodeNotReady|TaintManagerEviction' | awk '{print $1, $2}' | sort -u
docker network connect kind node01
sleep 20
kubectl get nodes --no-headers | awk '{print $1, $2}'
kubectl describe node node01 | grep -i "Taints:" -A 1
state
