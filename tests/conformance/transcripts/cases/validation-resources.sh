# The API server refuses resources, sidecars, host ports and claims that make no sense.
# feature: Validation
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1}, spec: {$2}}" | kubectl create -f - "${@:3}"; }
app() { echo "{name: $1, image: nginx, resources: {$2}${3:+, $3}}"; }
try() { pod p "$1" --dry-run=server; }
sized() { try "containers: [$(app a "$1")]"; }
one="containers: [$(app a)]"
sized 'requests: {example.com/gpu: 1}'
sized 'requests: {example.com/gpu: 1}, limits: {example.com/gpu: 2}'
sized 'limits: {example.com/gpu: 500m}'
sized 'limits: {gpu: 1}'
sized 'limits: {requests.example.com/gpu: 1}'
sized 'requests: {kubernetes.io/battery: 500m}'
sized 'limits: {hugepages-2Mi: 4Mi}'
sized 'limits: {hugepages-2Mi: 3Mi, cpu: 1}'
sized 'limits: {hugepages-big: 2Mi, cpu: 1}'
sized 'limits: {hugepages-1.5Ki: 3Ki, cpu: 1}'
sized 'requests: {pods: 1}'
sized 'claims: [{name: gpu}]'
try "resourceClaims: [{name: gpu}, {name: gpu, resourceClaimName: A, resourceClaimTemplateName: b}, {name: \"\", resourceClaimName: a}], containers: [$(app a 'claims: [{name: gpu}, {name: gpu}, {name: nic}]')]"
try "resources: {limits: {ephemeral-storage: 1Gi}}, $one"
try "resources: {requests: {cpu: 2}, limits: {cpu: 1}}, $one"
try "resources: {limits: {cpu: 1}}, containers: [$(app a 'limits: {cpu: 2}')]"
try "resources: {requests: {cpu: 1}}, initContainers: [$(app s 'requests: {cpu: 600m}' 'restartPolicy: Always')], containers: [$(app a 'requests: {cpu: 600m}')]"
try "resources: {limits: {cpu: 1, hugepages-2Mi: 2Mi}}, containers: [$(app a 'limits: {cpu: 1, hugepages-2Mi: 4Mi}')]"
try "resources: {claims: [{name: gpu}]}, $one"
try "os: {name: windows}, resources: {limits: {cpu: 1}}, $one"
try "os: {name: plan9}, $one"
try "os: {name: \"\"}, $one"
try "initContainers: [$(app s '' 'restartPolicy: Never')], $one"
try "containers: [$(app a '' 'restartPolicy: Always')]"
try "initContainers: [$(app s '' 'resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]')], $one"
try "containers: [$(app a '' 'resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}, {resourceName: cpu, restartPolicy: NotRequired}]')]"
port='ports: [{containerPort: 80, hostPort: 80}]'
try "containers: [$(app a '' "$port"), $(app b '' "$port")]"
try "initContainers: [$(app s '' "$port, restartPolicy: Always")], containers: [$(app a '' "$port")]"
try "containers: [$(app a '' 'ports: [{containerPort: 80, hostPort: 70000, protocol: tcp}]')]"
try "containers: [$(app a '' 'ports: [{containerPort: 80, hostPort: 80, hostIP: nowhere}]')]"
try "hostNetwork: true, containers: [$(app a '' 'ports: [{containerPort: 80, hostPort: 81}]')]"
try "hostNetwork: true, containers: [$(app a '' 'ports: [{containerPort: 80}]'), $(app b '' 'ports: [{containerPort: 80}]')]"
