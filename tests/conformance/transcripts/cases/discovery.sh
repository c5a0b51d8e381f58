# The types, versions and categories that the API server serves.
# feature: kubectl output
kubectl api-versions
kubectl api-resources -o wide
kubectl api-resources --categories=all -o name
kubectl api-resources --namespaced=false --verbs=list --sort-by=kind --no-headers
kubectl api-versions apps; echo "exit $?"
