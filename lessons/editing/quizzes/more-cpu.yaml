kind: command
needsKubelet: Only a kubelet resizes a running container.
setup: |
  kubectl apply -f manifests/api.yaml
  sleep 10
show: [manifests/api.yaml]
ask:
  output: kubectl get pod api -o jsonpath='{.status.containerStatuses[0].resources.requests.cpu}'
goal: 500m
options:
  set-resources: kubectl set resources pod api --requests=cpu=500m
  resize: |
    kubectl patch pod api --subresource resize -p \
      '{"spec":{"containers":[{"name":"app","resources":{"requests":{"cpu":"500m"}}}]}}'
  apply: sed s/250m/500m/ manifests/api.yaml | kubectl apply -f -
answer: resize
