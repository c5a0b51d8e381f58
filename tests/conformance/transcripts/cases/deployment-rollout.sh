# A pod's spec is frozen; a Deployment's template is not, and changing it replaces the pods.
# feature: Deployments
pods() { kubectl get pods -l app=web --no-headers -o 'custom-columns=PHASE:.status.phase,IMAGE:.spec.containers[0].image' | sort | uniq -c; }
sets() { kubectl get rs --no-headers -o 'custom-columns=REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,DESIRED:.spec.replicas,IMAGE:.spec.template.spec.containers[0].image' | sort; }
kubectl create deployment web --image=nginx:1.27 --replicas=3 --dry-run=client -o yaml
kubectl create deployment web --image=nginx:1.27 --replicas=3
sleep 8
kubectl get deploy
pods
kubectl set image deployment/web nginx=nginx:1.28
sleep 20
kubectl rollout status deployment/web
pods
sets
kubectl patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
sleep 10
kubectl get deploy web
pods
kubectl rollout history deployment/web
kubectl rollout undo deployment/web
sleep 10
sets
kubectl scale deployment web --replicas=5
sleep 8
kubectl get deploy -o wide
kubectl delete pods -l app=web > /dev/null
sleep 8
pods
kubectl patch deployment web -p '{"spec":{"selector":{"matchLabels":{"app":"other"}}}}' 2>&1 | grep -c 'field is immutable'
kubectl run single --image=nginx
sleep 4
kubectl patch pod single -p '{"spec":{"nodeSelector":{"disk":"ssd"}}}' 2>&1 | head -1
kubectl set image pod/single single=nginx:1.28
kubectl delete deployment web
sleep 10
kubectl get pods -o name
