# What a budget counts: numbers and percentages, the owners' scale, bare pods, and owners that have no scale.
# feature: Drain and disruption budgets
kubectl create deployment web --image=nginx --replicas=7
kubectl run bare --image=nginx --labels=app=bare
kubectl create job batch --image=busybox
kubectl apply -f - <<YAML
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {containers: [{name: app, image: nginx}]}
YAML
sleep 4
kubectl create pdb min-number --selector=app=web --min-available=5
kubectl create pdb min-percent --selector=app=web --min-available=50%
kubectl create pdb max-number --selector=app=web --max-unavailable=9
kubectl create pdb max-percent --selector=app=web --max-unavailable=30%
kubectl create pdb max-zero --selector=app=web --max-unavailable=0
kubectl create pdb bare-min --selector=app=bare --min-available=0
kubectl create pdb bare-max --selector=app=bare --max-unavailable=1
kubectl create pdb mixed --selector='app in (web,bare)' --max-unavailable=1
kubectl create pdb nobody --selector=app=nobody --min-available=1
kubectl create pdb agent-min --selector=app=agent --min-available=1
kubectl create pdb agent-max --selector=app=agent --max-unavailable=1
kubectl create pdb batch-max --selector=job-name=batch --max-unavailable=1
kubectl apply -f - <<YAML
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: everything}, spec: {minAvailable: 1, selector: {}}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: no-selector}, spec: {minAvailable: 1}}
---
{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: no-bound}, spec: {selector: {matchLabels: {app: web}}}}
YAML
sleep 3
kubectl get pdb -o 'custom-columns=NAME:.metadata.name,EXPECTED:.status.expectedPods,HEALTHY:.status.currentHealthy,DESIRED:.status.desiredHealthy,ALLOWED:.status.disruptionsAllowed,SEEN:.status.observedGeneration,REASON:.status.conditions[0].reason,MESSAGE:.status.conditions[0].message'
kubectl get pdb min-number -o yaml | sed -n '/^status/,$p'
kubectl get events --field-selector involvedObject.kind=PodDisruptionBudget -o jsonpath='{range .items[*]}{.involvedObject.name} {.source.component} {.type} {.reason}: {.message}{"\n"}{end}' | sort -u
kubectl label pod bare tier=one
sleep 2
kubectl get events --field-selector involvedObject.name=bare,type=Warning -o jsonpath='{range .items[*]}{.reason}: {.message}{"\n"}{end}' | sed 's/Chose "[^"]*"/Chose one/' | sort -u
