# A LimitRange bounds each container and the pod's total, with init containers, sidecars and pod-level resources.
# feature: Limit ranges and quotas
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1}, spec: {$2}}" | kubectl create -f - "${@:3}"; }
app() { echo "{name: $1, image: nginx, resources: {$2}${3:+, $3}}"; }
range() { echo "{apiVersion: v1, kind: LimitRange, metadata: {name: bounds}, spec: {limits: [$1]}}" | kubectl apply -f -; sleep 1; }
range '{type: Container, min: {cpu: 100m}, max: {cpu: 1}, maxLimitRequestRatio: {cpu: 2500m}}'
pod low "containers: [$(app a 'limits: {cpu: 50m}'), $(app b 'limits: {cpu: 50m}')]"
pod several "initContainers: [$(app setup 'limits: {cpu: 3}')], containers: [$(app a 'requests: {cpu: 30m}, limits: {cpu: 2}')]"
pod zero "containers: [$(app a 'requests: {cpu: 0}')]"
pod exact "containers: [$(app a 'requests: {cpu: 400m}, limits: {cpu: 1}')]"
range '{type: Pod, min: {memory: 100Mi}, max: {memory: 1Gi}, maxLimitRequestRatio: {memory: 2}}'
big='limits: {memory: 600Mi}'
pod nothing "containers: [$(app a)]"
pod no-limit "containers: [$(app a 'requests: {memory: 200Mi}')]"
pod sum "containers: [$(app a "$big"), $(app b "$big")]"
pod half-limited "containers: [$(app a "$big"), $(app b)]"
pod request-sum "containers: [$(app a "$big"), $(app b 'requests: {memory: 600Mi}')]"
pod limit-sum "containers: [$(app a 'limits: {memory: 50Mi}'), $(app b 'requests: {memory: 60Mi}')]"
pod init "initContainers: [$(app setup "$big")], containers: [$(app a "$big")]"
pod sidecar "initContainers: [$(app proxy "$big" 'restartPolicy: Always')], containers: [$(app a "$big")]"
pod pod-level "resources: {limits: {memory: 2Gi}}, containers: [$(app a "$big")]"
pod pod-level-fits "resources: {limits: {memory: 1Gi}}, containers: [$(app a)]"
kubectl label pod exact seen=yes
kubectl create deployment web --image=nginx
sleep 3
kubectl get deploy web -o jsonpath='{.status.conditions[?(@.type=="ReplicaFailure")].message}{"\n"}' | sed 's/"web-[^"]*"/POD/'
