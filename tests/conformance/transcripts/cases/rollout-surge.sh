# A rollout that cannot place its pods stops at maxSurge and maxUnavailable, scales in proportion, and times out.
# feature: Deployments
sets() { kubectl get rs --no-headers -o 'custom-columns=REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,DESIRED:.spec.replicas,READY:.status.readyReplicas,IMAGE:.spec.template.spec.containers[0].image' | sort; }
conditions() { kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}: {.message}{"\n"}{end}' | sort; }
kubectl create deployment web --image=nginx:1 --replicas=10
kubectl patch deployment web -p '{"spec":{"progressDeadlineSeconds":25,"strategy":{"rollingUpdate":{"maxSurge":3,"maxUnavailable":2}}}}'
sleep 8
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
sleep 6
sets
kubectl get deploy web
conditions
kubectl scale deployment web --replicas=15
sleep 6
sets
kubectl rollout status deployment web --timeout=2s
sleep 35
conditions
kubectl rollout status deployment web
kubectl label node node01 disk=ssd
sleep 20
sets
conditions
kubectl patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":"1%"}},"template":{"spec":{"nodeSelector":{"disk":"nvme"}}}}}'
sleep 6
sets
kubectl patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":0}}}}'
kubectl patch deployment web -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
sleep 10
sets
kubectl get deploy web
