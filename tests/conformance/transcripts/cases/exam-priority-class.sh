# A PriorityClass one below the highest that users made, given to a Deployment that then preempts another.
# feature: Priority and preemption
alias k=kubectl
k create priorityclass batch --value=1000 --description="Nightly work" --preemption-policy=Never
k create pc critical --value 1000000
k create pc usual --value=10 --global-default
k create pc other --value=20 --global-default=true; echo "exit $?"
k create pc toobig --value=2000000000; echo "exit $?"
k create pc system-mine --value=5; echo "exit $?"
k create pc polite --value=5 --preemption-policy=never; echo "exit $?"
k create pc words --value=high; echo "exit $?"
k create pc --value=1; echo "exit $?"
k create pc negative --value=-5 --dry-run=client -o yaml
k get pc --sort-by=.value
top=$(k get pc --no-headers | grep -v ^system- | awk '{print $2}' | sort -n | tail -1)
k get pc -o json | jq '[.items[] | select(.metadata.name | startswith("system-") | not) | .value] | max - 1'
k create priorityclass high-priority --value=$((top - 1))
k describe pc high-priority batch
k patch pc high-priority -p '{"value":5}'; echo "exit $?"
k delete pc system-node-critical; echo "exit $?"
k create ns priority
for name in filler logger; do
  k -n priority create deploy $name --image busybox --replicas 2 --dry-run=client -o yaml -- sleep 1d |
    sed 's/resources: {}/resources: {requests: {cpu: 3}}/' | k apply -f -
  sleep 3
done
k -n priority get deploy
k patch deploy logger -p '{"spec":{"template":{"spec":{"priorityClassName":"high-priority"}}}}'; echo "exit $?"
k -n priority patch deploy logger -p '{"spec":{"priorityClassName":"high-priority"}}'; echo "exit $?"
k -n priority patch deploy logger -p '{"spec":{"template":{"spec":{"priorityClassName":"high-priority"}}}}'
k -n priority rollout status deploy logger | tail -1
sleep 2
k -n priority get po -o custom-columns=APP:.metadata.labels.app,CLASS:.spec.priorityClassName,PRIORITY:.spec.priority,PHASE:.status.phase
k -n priority describe deploy logger | grep -i priority
k -n priority get events | grep -c Preempted
k run typo --image nginx --overrides '{"spec":{"priorityClassName":"high"}}'; echo "exit $?"
k run number --image nginx --overrides '{"spec":{"priority":0,"priorityClassName":"critical"}}'; echo "exit $?"
