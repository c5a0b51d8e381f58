kind: choose
setup: |
  grep -v leaderElect manifests/packer-config.yaml > config.yaml
  kubectl -n kube-system create configmap packer --from-file=config.yaml
  kubectl apply -f manifests/packer-access.yaml -f manifests/packer.yaml
  sleep 10
show: [config.yaml]
given: kubectl -n kube-system get deployment packer
run: |
  kubectl run web --image=nginx
  kubectl run batch --image=nginx --overrides='{"spec":{"schedulerName":"packer"}}'
ask:
  output: kubectl get pods --field-selector status.phase=Running -o name
options:
  both: "pod/batch\npod/web"
  only-batch: pod/batch
  only-web: pod/web
answer: only-web
evidence: |
  kubectl get pods
  kubectl -n kube-system logs deployment/packer | grep lease
needsKubelet: The second scheduler runs in a container, which only a kubelet can start.
