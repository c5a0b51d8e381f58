# Waiting for a pod to be placed: wait, get -w under timeout, and the events that say why it is not.
# feature: Scheduling queue
try() { kubectl "$@"; echo "exit $?"; }
kubectl run fast --image=nginx -l app=db --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
try wait --for=condition=PodScheduled=false pod/fast
try wait --for=condition=Ready pod/fast --timeout=1s
try wait --for=jsonpath='{.status.phase}'=Pending pod fast
try wait --for='jsonpath={.status.conditions[?(@.type=="PodScheduled")].reason}=Unschedulable' pod -l app=db
try wait --for=condition=ready node --all
try wait --for=condition=Ready pod/nope
try wait --for=condition=Ready pod -l app=nope
try wait --for=delete pod/nope
try wait --for=create pod/fast
try wait --for=create pod/nope --timeout=1s
try wait --for=Ready pod/fast
try wait pod/fast
try wait --for=condition=Ready pod
try wait --for=condition=Ready pod/fast --timeout=5
try wait --for=condition=Ready pod/fast --timeout=0
timeout 2 kubectl get pods -w; echo "exit $?"
timeout 2 kubectl get pod fast --watch --output-watch-events; echo "exit $?"
timeout 1 kubectl get pods --watch-only; echo "exit $?"
timeout 2 kubectl get pods -w -o name; echo "exit $?"
timeout 2 kubectl get pods,nodes -w; echo "exit $?"
try get events --field-selector involvedObject.name=fast
try get ev --field-selector type=Warning,reason=FailedScheduling -o custom-columns=POD:.involvedObject.name,FROM:.reportingComponent
try events --for pod/fast
try events --types=Warning -A --no-headers
try events --types=Error
try events --for fast
try events --for pod/nope
try events -n kube-public
try get events -n kube-public
kubectl describe pod fast | sed -n '/^Events/,$p'
try logs fast
try logs fast -c nope
kubectl label node node02 disk=ssd
try wait --for=jsonpath='{.spec.nodeName}' pod/fast --timeout=20s
try wait --for=condition=Ready pod/fast -o name
kubectl get events --sort-by=.metadata.creationTimestamp | grep -i schedul | awk '{print $2, $3, $4}'
kubectl get events -o wide --field-selector reason=Scheduled --no-headers | awk '{print $3, $4, $5}'
kubectl create deploy web --image=nginx --replicas=2
try wait deploy/web --for=condition=Available --timeout=20s
kubectl delete pod fast --wait=false
try wait --for=delete pod/fast --timeout=20s 2>&1 | tail -1
