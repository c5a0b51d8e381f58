# Tables: short names, several kinds at once, get all, wide, label columns, field selectors and sorting.
# feature: kubectl output
kubectl version --client | head -1
kubectl api-resources --api-group=apps
kubectl api-resources | grep -iE '^(priorityclasses|poddisruptionbudgets|nodes) ' | awk '{print $1, $2, $NF}'
kubectl create deploy web --image=nginx:1.27 --replicas=1
kubectl expose deploy web --port=80 --cluster-ip=None
kubectl create priorityclass high --value=1000 --description='for the shop'
kubectl create pdb web --selector=app=web --min-available=1
kubectl create quota few --hard=pods=20
kubectl run b --image=nginx -l tier=back --overrides='{"spec":{"nodeName":"node01"}}'
kubectl run a --image=nginx -l tier=front,example.com/team=shop --overrides='{"spec":{"nodeName":"node02","priorityClassName":"high"}}'
kubectl run c --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
sleep 6
kubectl get all -l app=web
kubectl get all -o name
kubectl get deploy,ds,sts
kubectl get ds,sts; echo "exit $?"
kubectl get deploy,rs -o wide
kubectl get deploy,pdb web
kubectl get deploy/web po/a no/node01
kubectl get po a nope b; echo "exit $?"
kubectl get po nope --ignore-not-found; echo "exit $?"
kubectl get deployments.apps,Pod,NODES -o name
kubectl get deployment.v1.apps/web --show-kind
kubectl get pc
kubectl get pc --sort-by=.value --no-headers
kubectl get quota,pdb,limits
kubectl get po c -o wide
kubectl get no -L topology.kubernetes.io/zone -L kubernetes.io/os
kubectl get no -l '!node-role.kubernetes.io/control-plane' --no-headers | wc -l
kubectl get po -l '!app' -L example.com/team,tier --show-labels
kubectl get po -l '!app' --field-selector spec.nodeName=node01
kubectl get po --field-selector=status.phase!=Running
kubectl get po --field-selector spec.nodeName=,status.phase==Pending -o name
kubectl get po --field-selector status.phase=pending; echo "exit $?"
kubectl get po --field-selector spec.priority=1000; echo "exit $?"
kubectl get po --field-selector nodeName; echo "exit $?"
kubectl get po --field-selector 'status.phase in (Pending)'; echo "exit $?"
kubectl get deploy --field-selector spec.replicas=1; echo "exit $?"
kubectl cordon node02
kubectl get no --field-selector spec.unschedulable=true
kubectl uncordon node02
kubectl get po -l '!app' --sort-by=.spec.nodeName
kubectl get po a b --sort-by=spec.priority; echo "exit $?"
kubectl get deploy,po --sort-by=.metadata.name; echo "exit $?"
kubectl get all --sort-by=.metadata.creationTimestamp; echo "exit $?"
kubectl get po -l '!app' --sort-by='{.metadata.labels.tier}' -o name
kubectl get po --sort-by=.spec.nodename; echo "exit $?"
kubectl get po a -l tier=front; echo "exit $?"
kubectl get po a --show-labels -o name; echo "exit $?"
kubectl get po po/a; echo "exit $?"
kubectl get po/a b; echo "exit $?"
kubectl get po, deploy; echo "exit $?"
kubectl get po deploy; echo "exit $?"
