# The API server refuses affinity, spread, gates, priorities and taints that make no sense.
# feature: Validation
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1}, spec: {$2}}" | kubectl create -f - "${@:3}"; }
app() { echo "{name: $1, image: nginx, resources: {$2}${3:+, $3}}"; }
one="containers: [$(app a)]"
try() { echo "{apiVersion: v1, kind: Pod, metadata: {name: p, labels: {app: web}}, spec: {$1, $one}}" | kubectl create --dry-run=server -f -; }
near() { try "affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{$1}]}}"; }
spread() { try "topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, $1}]"; }
on() { echo "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [$1]}}}"; }
try "$(on)"
try "$(on '{matchExpressions: [{key: cores, operator: Gt, values: [many]}, {key: a, operator: Exists, values: [b]}]}')"
try "$(on '{matchFields: [{key: spec.name, operator: Exists}]}')"
try 'affinity: {nodeAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 0, preference: {}}]}}'
near 'topologyKey: zone, matchLabelKeys: [app]'
near 'topologyKey: zone, labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [app]'
near 'topologyKey: zone, labelSelector: {}, matchLabelKeys: [tier], mismatchLabelKeys: [tier]'
near 'labelSelector: {}, namespaces: [Team]'
spread 'matchLabelKeys: [app]'
spread 'labelSelector: {matchLabels: {app: web}}, matchLabelKeys: [app]'
spread 'labelSelector: {matchLabels: {tier: a}}, matchLabelKeys: [tier]'
spread 'labelSelector: {}, minDomains: 0, nodeTaintsPolicy: Maybe'
try 'topologySpreadConstraints: [{labelSelector: {}}, {labelSelector: {}}]'
try 'tolerations: [{key: a, operator: Exists, value: b, effect: NoSchedule, tolerationSeconds: 1}]'
try 'schedulingGates: [{name: a}, {name: a}, {name: "a b"}], nodeName: node'
try 'priority: 5'
try 'preemptionPolicy: Never'
try 'priorityClassName: missing'
try 'priorityClassName: system-node-critical'
try 'schedulerName: Not_A_Name'
kubectl create priorityclass system-mine --value=1
kubectl create priorityclass huge --value=1000000001
kubectl create priorityclass odd --value=1 --preemption-policy=Sometimes
kubectl create priorityclass low --value=-5
kubectl patch priorityclass low -p '{"value":1,"preemptionPolicy":"Never"}'
pod gated "schedulingGates: [{name: a}, {name: b}], nodeSelector: {disk: ssd}, $(on '{matchExpressions: [{key: a, operator: Exists}]}'), $one"
change() { kubectl patch pod gated --type=json -p "[{\"op\":\"$1\",\"path\":\"/spec/$2\",\"value\":$3}]" 2>&1 | head -n 1; }
terms=affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms
change add nodeSelector/zone '"a"'
change replace nodeSelector/disk '"hdd"'
change add $terms/0/matchExpressions/- '{"key":"b","operator":"Exists"}'
change replace $terms/0/matchExpressions/0/key '"c"'
change add $terms/- '{}'
change add affinity/nodeAffinity/preferredDuringSchedulingIgnoredDuringExecution '[{"weight":1,"preference":{}}]'
change add affinity/podAffinity '{"requiredDuringSchedulingIgnoredDuringExecution":[{"topologyKey":"zone"}]}'
change add schedulingGates/- '{"name":"c"}'
change add tolerations/- '{"key":"a","operator":"Maybe"}'
change replace containers/0/image '""'
change add activeDeadlineSeconds -1
change replace schedulingGates '[]'
change add nodeSelector/rack '"a"'
node() { echo "{apiVersion: v1, kind: Node, metadata: {name: extra}, $1}" | kubectl create --dry-run=server -f -; }
node 'spec: {taints: [{key: a, effect: NoSchedule}, {key: a, value: b, effect: NoSchedule}, {key: b}, {key: c, effect: Never}]}'
node 'status: {capacity: {example.com/gpu: 500m}}'
