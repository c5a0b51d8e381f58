# Assigning pods to nodes by label and by name, with the slips that a generated manifest invites.
# feature: Manual scheduling
alias k=kubectl
export do="--dry-run=client -o yaml"
k label nodes node01 disktype=hdd
k label nodes node01 disktype=ssd; echo "exit $?"
k label nodes node01 disktype=ssd --overwrite
k get nodes -L disktype
k run fast --image=nginx --image-pull-policy=IfNotPresent -l env=test --port 80 --env MODE=quick $do > fast.yaml
cat fast.yaml
echo '--- a misspelt field, a wrong indent, a list for a map, a bare boolean'
sed 's/^  dnsPolicy.*/  nodeselector:\n    disktype: ssd/' fast.yaml | k apply -f -; echo "exit $?"
sed 's/^    resources.*/    nodeSelector:\n      disktype: ssd/' fast.yaml | k create -f -; echo "exit $?"
sed 's/^  dnsPolicy.*/  nodeSelector:\n  - disktype: ssd/' fast.yaml | k create -f -; echo "exit $?"
sed 's/^  dnsPolicy.*/  nodeSelector:\n    gpu: true/' fast.yaml | k create -f -; echo "exit $?"
sed 's/^  dnsPolicy.*/  nodeSelector:\n    disktype=ssd/' fast.yaml | k create -f -; echo "exit $?"
sed -i 's/^  dnsPolicy.*/  nodeSelector:\n    disktype: ssd/' fast.yaml
k apply -f fast.yaml
k run named --image nginx --overrides='{"spec":{"nodeName":"controlplane"}}'
k run lost --image nginx --overrides='{"spec":{"nodeSelector":{"disktype":"nvme"}}}'
k run lost --image nginx; echo "exit $?"
k run Big_Pod --image nginx; echo "exit $?"
k run noimage; echo "exit $?"
k run many --image nginx --replicas=2; echo "exit $?"
k run sleeper --image=busybox --restart=Never $do --command -- sh -c 'sleep 3600'
k run sleeper --image=busybox $do -- sleep 3600
k run sleeper --image=busybox sleep 3600 $do
k run sleeper --image=busybox --restart=never; echo "exit $?"
k run sleeper --image=busybox --dry-run -o name
sleep 3
k get po -o wide
k describe po lost
k describe po fast
k label no node02 disktype=nvme
k wait --for=condition=Ready pod/lost --timeout=20s
k get po lost -o jsonpath='{.spec.nodeName}{"\n"}'
