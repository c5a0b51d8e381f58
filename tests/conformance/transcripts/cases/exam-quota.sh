# A quota made on the command line, the pods that it refuses, and raising it.
# feature: Limit ranges and quotas
alias k=kubectl
k create ns dev
k create quota budget --hard=cpu=1,memory=1G,pods=2 --dry-run=client -o yaml
k create quota budget --hard=cpu:1 -n dev; echo "exit $?"
k create quota budget --hard=pod=2 -n dev; echo "exit $?"
k create quota budget --hard=request.cpu=1 -n dev; echo "exit $?"
k create quota budget --hard=cpu=1 --scopes=BestEffort -n dev; echo "exit $?"
k create quota budget --hard=pods=2 -n deb; echo "exit $?"
k create resourcequota budget -n dev --hard=requests.cpu=1,requests.memory=1Gi,limits.cpu=2,limits.memory=2Gi,pods=3,count/deployments.apps=1,services.nodeports=0
k create quota budget --hard=pods=2 -n dev; echo "exit $?"
sleep 2
k run bare --image nginx -n dev; echo "exit $?"
k create deploy web --image nginx --replicas 3 -n dev --dry-run=client -o yaml |
  k set resources -f - --local --requests cpu=400m,memory=128Mi --limits cpu=500m,memory=256Mi -o yaml | k apply -f -
sleep 3
k create deploy second --image nginx -n dev; echo "exit $?"
k expose deploy web --port 80 --type NodePort -n dev; echo "exit $?"
k get quota -n dev
k describe quota -n dev
k describe ns dev
k get deploy -n dev
k -n dev get events --field-selector reason=FailedCreate -o jsonpath='{.items[0].message}{"\n"}'
k -n dev get quota budget -o jsonpath='{.status.used}' | jq .
k -n dev patch quota budget -p '{"spec":{"hard":{"requests.cpu":"2"}}}'
sleep 1
k -n dev scale deploy web --replicas=5
sleep 4
k get deploy,quota -n dev
k -n dev delete quota budget
k describe ns dev
