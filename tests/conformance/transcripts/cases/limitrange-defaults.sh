# A LimitRange fills in what containers leave out, and says so in an annotation.
# feature: Limit ranges and quotas
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1}, spec: {$2}}" | kubectl create -f - "${@:3}"; }
app() { echo "{name: $1, image: nginx, resources: {$2}${3:+, $3}}"; }
range() { echo "{apiVersion: v1, kind: LimitRange, metadata: {name: bounds}, spec: {limits: [$1]}}" | kubectl apply -f -; sleep 1; }
show='-o=jsonpath={.metadata.annotations}{"\n"}{.spec.initContainers[*].resources}{"\n"}{.spec.containers[*].resources}{"\n"}{.spec.resources} {.status.qosClass}{"\n"}'
pod early "containers: [$(app a)]"
range '{type: Container, default: {cpu: 500m, memory: 512Mi}, defaultRequest: {cpu: 250m}}'
pod plain "initContainers: [$(app setup), $(app proxy 'requests: {cpu: 10m}' 'restartPolicy: Always')], containers: [$(app a), $(app b 'limits: {cpu: 2}')]" "$show"
pod whole "containers: [$(app a 'limits: {cpu: 1, memory: 1Gi}')]" "$show"
pod above-default "containers: [$(app a 'requests: {cpu: 700m}')]"
pod pod-level "resources: {limits: {cpu: 1, memory: 1Gi}}, containers: [$(app a)]" "$show"
pod small-pod-level "resources: {requests: {cpu: 100m}}, containers: [$(app a)]"
kubectl label pod early seen=yes
kubectl get pod early "$show"
range '{type: Container, max: {memory: 1Gi, example.com/gpu: 1}, min: {cpu: 100m}}'
pod from-bounds "containers: [$(app a)]" "$show"
kubectl delete limitrange bounds
sleep 1
range '{type: Container, default: {example.com/gpu: 2}, defaultRequest: {example.com/gpu: 1}}'
range '{type: PersistentVolumeClaim, max: {cpu: 1}}'
range '{type: Pod, default: {cpu: 1}}'
range '{type: "not/a/name"}'
