# A mistyped schedulerName leaves a pod Pending with no condition and no event.
# feature: Manual scheduling
kubectl run lost --image=nginx --overrides='{"spec":{"schedulerName":"my-schedular"}}'
sleep 10
kubectl get pod lost
kubectl get pod lost -o jsonpath='{.status}{"\n"}'
kubectl describe pod lost | grep Events: | awk '{print $1, $2}'
