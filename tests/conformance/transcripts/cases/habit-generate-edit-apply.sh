# The exam's routine: an alias, $do, a generated manifest, a change with sed or a heredoc, apply, check.
# feature: Manual scheduling
shopt -s expand_aliases
alias k=kubectl
source <(kubectl completion bash)
complete -o default -F __start_kubectl k
export do="--dry-run=client -o yaml"
export now="--force --grace-period 0"
k run web --image=nginx $do > pod.yaml
cat pod.yaml
sed -i '/^spec:/a\  nodeName: node02' pod.yaml
k apply -f pod.yaml --dry-run=client
k apply -f pod.yaml --dry-run=server
k get po
k apply -f pod.yaml
k apply -f pod.yaml
k wait --for=condition=Ready pod/web --timeout=20s
k get po web -owide | awk '{print $1, $3, $7}'
k get po web -oyaml | grep -i nodename:
k get po web -ojson | jq -r .spec.nodeName
k run cp --image=nginx $do --overrides='{"spec":{"nodeSelector":{"node-role.kubernetes.io/control-plane":""},"tolerations":[{"key":"node-role.kubernetes.io/control-plane","effect":"NoSchedule"}]}}' | tee cp.yaml | k create -f -
cat cp.yaml
k create deploy agent --image=busybox $do -- sleep 3600 > ds.yaml
sed -i 's/kind: Deployment/kind: DaemonSet/' ds.yaml
k apply -f ds.yaml; echo "exit $?"
k create -f ds.yaml; echo "exit $?"
sed -i '/replicas:/d; /strategy:/d; /^status:/d' ds.yaml
k apply -f ds.yaml
sleep 5
k get ds
k get po -l app=agent -o wide --no-headers | awk '{print $7}' | sort
k get po cp -o jsonpath={.spec.nodeName}; echo
k create -f pod.yaml; echo "exit $?"
k get -f pod.yaml
k get -f pod.yaml -f ds.yaml -o name
k describe -f pod.yaml | grep -E '^(Name|Namespace|Status|QoS Class|Node-Selectors):'
k describe node controlplane | grep -i taint
k describe nodes | egrep '^Name:|^Taints:'
k delete po web $now
k delete -f cp.yaml -f ds.yaml
