# A scoped ResourceQuota counts only the pods that match, and its scopes are validated.
# feature: Limit ranges and quotas
pod() { echo "{apiVersion: v1, kind: Pod, metadata: {name: $1}, spec: {$2}}" | kubectl create -f - "${@:3}"; }
app() { echo "{name: $1, image: nginx, resources: {$2}${3:+, $3}}"; }
quota() { echo "{apiVersion: v1, kind: ResourceQuota, metadata: {name: $1}, spec: {hard: {$2}, $3}}" | kubectl create -f -; }
where() { echo "scopeSelector: {matchExpressions: [$1]}"; }
used() { sleep 2; kubectl get quota -o jsonpath='{range .items[*]}{.metadata.name} {.status.used}{"\n"}{end}'; }
kubectl create priorityclass high --value=1000
quota best-effort 'pods: 2, count/configmaps: 0' 'scopes: [BestEffort]'
quota sized 'cpu: 1' 'scopes: [NotBestEffort, NotTerminating]'
quota deadline 'pods: 1' 'scopes: [Terminating]'
quota high 'pods: 1' "$(where '{scopeName: PriorityClass, operator: In, values: [high]}')"
quota not-high 'pods: 9' "$(where '{scopeName: PriorityClass, operator: NotIn, values: [high]}')"
quota any-class 'pods: 9' 'scopes: [PriorityClass]'
quota no-class 'pods: 9' "$(where '{scopeName: PriorityClass, operator: DoesNotExist}')"
quota cross 'pods: 0' 'scopes: [CrossNamespacePodAffinity]'
used
sized="containers: [$(app a 'requests: {cpu: 100m}')]"
pod plain "containers: [$(app a)]"
pod sized "$sized"
pod first "priorityClassName: high, $sized"
pod second "priorityClassName: high, $sized"
pod cross "$sized, affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, podAffinityTerm: {topologyKey: zone, labelSelector: {}, namespaceSelector: {}}}]}}"
kubectl create configmap settings
kubectl patch pod sized -p '{"spec":{"activeDeadlineSeconds":3000}}'
used
kubectl patch pod plain -p '{"spec":{"activeDeadlineSeconds":3000}}'
kubectl patch quota deadline --type=merge -p '{"spec":{"scopes":["NotTerminating"]}}'
quota bad 'pods: 1' 'scopes: [Sometimes]'
quota bad 'cpu: 1, memory: 1Gi' 'scopes: [BestEffort]'
quota bad 'ephemeral-storage: 1Gi' 'scopes: [Terminating]'
quota bad 'pods: 1' 'scopes: [VolumeAttributesClass]'
quota bad 'pods: 1' 'scopes: [Terminating, NotTerminating]'
quota bad 'services: 1' "$(where '{scopeName: PriorityClass, operator: In, values: [high]}')"
quota bad 'pods: 1' "$(where '{scopeName: Sometimes, operator: Exists}')"
quota bad 'pods: 1' "$(where '{scopeName: BestEffort, operator: In}')"
quota bad 'pods: 1' "$(where '{scopeName: PriorityClass, operator: Exists, values: [high]}')"
quota bad 'pods: 1' "$(where '{scopeName: PriorityClass, operator: Equals}')"
quota bad 'pods: 1' "$(where '{scopeName: BestEffort, operator: Exists}, {scopeName: NotBestEffort, operator: Exists}')"
quota bad 'gpus: 1'
quota bad 'pods: 1500m'
quota bad 'cpu: -1'
