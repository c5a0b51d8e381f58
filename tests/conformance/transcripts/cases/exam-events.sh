# Finding out what happened: the events that describe shows for a rollout, a scale, a cordon and an eviction by taint.
# feature: kubectl output
alias k=kubectl
k cordon node02
k create deploy web --image nginx --port 80 -r 1 --save-config
sleep 3
k set image deploy/web '*=nginx:1.27' --all; echo "exit $?"
k set image deploy --all '*=nginx:1.27'
sleep 4
k describe deploy/web
k scale --replicas=2 -f <(k get deploy web -o yaml)
k scale rs -l app=web --replicas=0 --dry-run=client | wc -l
sleep 2
k describe deploy web --show-events=false | grep -E 'Replicas:|ReplicaSet|Events'
k set env deploy web --list
k rollout history deploy web --revision 2 -o jsonpath='{.spec.template.spec.containers[0].image}{"\n"}'
k rollout status deploy web -w=false
k rollout status deploy -l app=web
k rollout restart deploy -l app=nothing; echo "exit $?"
k rollout restart pod web; echo "exit $?"
k rollout resume deploy web; echo "exit $?"
k run solo --image nginx --annotations note=hi --privileged --env A=1 --env B=2 -- --flag value
sleep 2
k describe pod solo | sed '/^Conditions/,$d'
k taint node node01 maintenance=true:NoExecute
sleep 4
k get pod solo; echo "exit $?"
k get events --field-selector involvedObject.name=solo -o custom-columns=REASON:.reason,MESSAGE:.message
k describe node node01 node02 | grep -E -A1 '^Taints'
k drain -l '!node-role.kubernetes.io/control-plane' --dry-run=client
k drain node01 node02 --ignore-daemonsets --ignore-errors; echo "exit $?"
k get deploy web
