# A second -l replaces the first; a comma means AND.
# feature: Labels and selectors
kubectl run a --image=nginx -l app=web,env=prod
kubectl run b --image=nginx -l app=db,env=prod
kubectl run c --image=nginx -l app=web,env=dev
kubectl get pods -l app=web -l env=prod -o name
echo --
kubectl get pods -l app=web,env=prod -o name
echo --
kubectl get pods -l app=web,app=db -o name
