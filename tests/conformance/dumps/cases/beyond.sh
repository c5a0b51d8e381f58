# What the simulator lacks: claims, another scheduler, an operator's pod, the control plane's mirrors, a crash loop.
kubectl create priorityclass urgent --value=5000
for program in kube-scheduler kube-apiserver etcd; do
  pod $program-controlplane '{"nodeName":"controlplane","priorityClassName":"system-node-critical"}' -n kube-system \
    --annotations=kubernetes.io/config.mirror=0123abcd --command -- $program --config=/etc/kubernetes/missing.yaml
done
kubectl create deployment crasher --image=crasher:1
kubectl patch deployment crasher -p '{"spec":{"template":{"spec":{"nodeSelector":{"kubernetes.io/hostname":"node01"}}}}}'
kubectl rollout status deployment/crasher
pod filler "{\"nodeName\":\"node02\",$(cpu filler 3)}"
pod operated '{}'
kubectl patch pod operated -p '{"metadata":{"ownerReferences":[{"apiVersion":"example.com/v1","kind":"Database","name":"orders","uid":"1","controller":true}]}}'
sleep 3
claim='"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data"}}]'
pod claimant "{$claim}"
pod usurper "{$claim,\"priorityClassName\":\"urgent\",\"nodeSelector\":{\"kubernetes.io/hostname\":\"node02\"},$(cpu usurper 3)}"
pod oversized "{$claim,$(cpu oversized 16)}"
pod foreign '{"schedulerName":"volcano"}'
# The stand-in kubelet would make the pod Ready again. The node stays Ready for longer than the rest takes.
ssh node01 systemctl stop kubelet
sleep 1
kubectl patch "$(kubectl get pods -l app=crasher -o name)" --subresource=status -p '{"status":{
  "conditions":[{"type":"Ready","status":"False"},{"type":"ContainersReady","status":"False"}],
  "containerStatuses":[{"name":"crasher","image":"crasher:1","imageID":"","ready":false,"restartCount":17,
    "state":{"waiting":{"reason":"CrashLoopBackOff"}},"lastState":{"terminated":{"exitCode":1,"reason":"Error"}}}]}}'
sleep 3
dump
