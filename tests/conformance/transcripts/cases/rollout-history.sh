# Revisions, their causes and their limit; undo, pause and restart.
# feature: Deployments
sets() { kubectl get rs --no-headers -o 'custom-columns=REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,DESIRED:.spec.replicas,READY:.status.readyReplicas,IMAGE:.spec.template.spec.containers[0].image' | sort; }
conditions() { kubectl get deploy web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason}: {.message}{"\n"}{end}' | sort; }
kubectl create deployment web --image=nginx:1
sleep 3
kubectl rollout undo deployment web
kubectl set image deployment web nginx=nginx:2
sleep 4
kubectl annotate deployment web kubernetes.io/change-cause='to 2'
sleep 2
kubectl set image deployment web nginx=nginx:3
sleep 4
kubectl rollout history deployment web
kubectl rollout history deployment web --revision=2
kubectl rollout history deployment web --revision=9
kubectl rollout undo deployment web --to-revision=9
kubectl rollout undo deployment web --to-revision=3
kubectl rollout undo deployment web --to-revision=1
sleep 5
kubectl rollout history deployment web
kubectl get rs -o jsonpath='{.items[*].metadata.annotations.deployment\.kubernetes\.io/revision-history}{"\n"}'
kubectl get events --field-selector reason=ScalingReplicaSet -o jsonpath='{range .items[*]}{.message}{"\n"}{end}' | sed -E 's/web-[a-z0-9]+/web/' | sort -u
kubectl rollout pause deployment web
kubectl rollout pause deployment web
kubectl set image deployment web nginx=nginx:4
kubectl scale deployment web --replicas=2
kubectl rollout undo deployment web
kubectl rollout restart deployment web
sleep 4
sets
conditions
kubectl rollout resume deployment web
kubectl patch deployment web -p '{"spec":{"revisionHistoryLimit":1}}'
sleep 8
sets
kubectl rollout restart deployment web
sleep 8
sets
conditions
