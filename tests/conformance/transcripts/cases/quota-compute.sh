# A ResourceQuota demands requests, charges a pod what the scheduler counts, and releases it.
# feature: Limit ranges and quotas
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1}, spec: {$2}}" | kubectl create -f - "${@:3}"; }
app() { echo "{name: $1, image: nginx, resources: {$2}${3:+, $3}}"; }
used() { sleep 2; kubectl get quota budget -o jsonpath='{.status}{"\n"}'; }
kubectl create quota budget --hard=cpu=2,limits.memory=2Gi,requests.ephemeral-storage=1Gi,requests.example.com/gpu=1,limits.example.com/gpu=1,hugepages-2Mi=4Mi,pods=4,count/pods=9
used
fair='requests: {cpu: 500m}, limits: {memory: 256Mi}'
pod silent "initContainers: [$(app setup)], containers: [$(app web 'requests: {cpu: 1}'), $(app log)]"
pod mixed "initContainers: [$(app proxy "$fair" 'restartPolicy: Always'), $(app setup 'requests: {cpu: 700m}, limits: {memory: 1Mi}')], containers: [$(app a "$fair")]"
used
pod dry "containers: [$(app a "$fair")]" --dry-run=server
pod large "containers: [$(app a 'limits: {cpu: 1, memory: 2Gi}')]" --dry-run=server
pod gpus "containers: [$(app a 'limits: {cpu: 1m, memory: 1Mi, example.com/gpu: 2, hugepages-2Mi: 6Mi, ephemeral-storage: 2Gi}')]"
pod pod-level "resources: {requests: {cpu: 100m}}, containers: [$(app a)]"
pod pod-level-large "resources: {limits: {cpu: 1, memory: 1Gi}}, containers: [$(app a)]"
pod gated "schedulingGates: [{name: wait}], containers: [$(app a "$fair")]"
used
kubectl patch quota budget -p '{"spec":{"hard":{"cpu":"1","hugepages-2Mi":null}}}'
used
pod free "containers: [$(app a 'requests: {cpu: 0}, limits: {memory: 1Mi}')]"
pod fifth "containers: [$(app a 'requests: {cpu: 0}, limits: {memory: 1Mi}')]"
kubectl label pod mixed seen=yes
kubectl patch quota budget -p '{"spec":{"hard":{"pods":"9"}}}'
sleep 2
pod free "containers: [$(app a 'requests: {cpu: 0}, limits: {memory: 1Mi}')]"
used
kubectl delete pod mixed gated
used
kubectl get quota | sed -E 's/ +[0-9]+s$//'
kubectl describe quota budget
