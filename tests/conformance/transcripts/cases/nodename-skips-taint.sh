# nodeName bypasses the scheduler, so NoSchedule does not stop it; NoExecute still evicts it.
# feature: Manual scheduling
kubectl taint node node01 team=blue:NoSchedule
kubectl taint node node02 team=red:NoExecute
sleep 2
kubectl run on-blue --image=nginx --overrides='{"spec":{"nodeName":"node01"}}'
kubectl run on-red --image=nginx --overrides='{"spec":{"nodeName":"node02"}}'
sleep 10
kubectl get pods -o custom-columns=NAME:.metadata.name,PHASE:.status.phase,NODE:.spec.nodeName
