// Configuration files, most of them faulty, for the real kube-scheduler to judge.
const HEAD = 'apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n';

const file = (fields: string): string => HEAD + fields;
const profile = (fields: string): string => file(`profiles:\n- ${fields}\n`);
const plugins = (sets: string): string => profile(`plugins: {${sets}}`);
const args = (name: string, fields: string): string => profile(`pluginConfig: [{name: ${name}, args: ${fields}}]`);
const fitArgs = (fields: string): string => args('NodeResourcesFit', fields);

export const CASES: Readonly<Record<string, string>> = {
  empty: '',
  'not-yaml': file('profiles:\n- a: b\n c: d\n'),
  'no-kind': 'apiVersion: kubescheduler.config.k8s.io/v1\n',
  'no-version': 'kind: KubeSchedulerConfiguration\n',
  'old-version': HEAD.replace('v1', 'v1beta3'),
  'wrong-kind': HEAD.replace('KubeSchedulerC', 'SchedulerC'),
  'a-pod': 'apiVersion: v1\nkind: Pod\n',
  'a-list': '- a\n',
  'unknown-fields': file('profile: []\nprofiles:\n- name: a\n  plugins: {scores: {}}\n'),
  'duplicate-key': file('parallelism: 1\nparallelism: 2\n'),
  'wrong-type': plugins('score: {enabled: [{name: ImageLocality, weight: high}]}'),
  'profiles-not-list': file('profiles: {schedulerName: a}\n'),
  'plugin-as-string': plugins('score: {disabled: [ImageLocality]}'),
  fraction: file('percentageOfNodesToScore: 1.5\n'),
  'bad-duration': file('leaderElection: {leaseDuration: soon}\n'),
  bool: file('leaderElection: {leaderElect: "false"}\n'),
  percentage: file('percentageOfNodesToScore: 101\nprofiles: [{percentageOfNodesToScore: -1}]\n'),
  numbers: file('parallelism: 0\npodInitialBackoffSeconds: 0\npodMaxBackoffSeconds: -1\n'),
  lease: file('leaderElection: {leaseDuration: 5s, resourceLock: endpoints}\n'),
  'same-name': profile('schedulerName: a\n- schedulerName: a'),
  'no-name': profile('schedulerName: a\n- {}'),
  'unknown-plugin': plugins('score: {enabled: [{name: MostAllocated}]}'),
  'unknown-multi': plugins('multiPoint: {enabled: [{name: Nope}]}'),
  'unknown-disabled': plugins('score: {disabled: [{name: Nope}]}'),
  'wrong-point': plugins('score: {enabled: [{name: NodePorts}]}'),
  twice: plugins('score: {enabled: [{name: ImageLocality},{name: ImageLocality}]}'),
  'twice-multi': plugins('multiPoint: {enabled: [{name: ImageLocality},{name: ImageLocality}]}'),
  'no-sort': plugins('multiPoint: {disabled: [{name: "*"}]}'),
  'no-bind': plugins('bind: {disabled: [{name: "*"}]}'),
  'negative-weight': plugins('score: {enabled: [{name: ImageLocality, weight: -1}]}'),
  'different-sort': profile(
    'schedulerName: a\n- schedulerName: b\n  plugins: {queueSort: {enabled: [{name: PrioritySort}]}}',
  ),
  removed: plugins('filter: {enabled: [{name: EBSLimits}]}'),
  'config-twice': profile('pluginConfig: [{name: NodeAffinity},{name: NodeAffinity}]'),
  'config-unknown': args('Nope', '{a: b}'),
  strategy: fitArgs('{scoringStrategy: {type: MostRequested}}'),
  'no-strategy': fitArgs('{scoringStrategy: {resources: [{name: cpu}]}}'),
  'resource-weight': fitArgs(
    '{scoringStrategy: {type: MostAllocated, resources: [{name: cpu, weight: 101},{name: memory, weight: -1}]}}',
  ),
  'args-field': fitArgs('{scoringStrategy: {typ: MostAllocated}, x: 1}'),
  'args-type': fitArgs('{scoringStrategy: MostAllocated}'),
  'args-kind': fitArgs('{kind: NodeAffinityArgs, apiVersion: kubescheduler.config.k8s.io/v1}'),
  'no-shape': fitArgs('{scoringStrategy: {type: RequestedToCapacityRatio}}'),
  'empty-shape': fitArgs('{scoringStrategy: {type: RequestedToCapacityRatio, requestedToCapacityRatio: {}}}'),
  shape: fitArgs(
    '{scoringStrategy: {type: RequestedToCapacityRatio, requestedToCapacityRatio: {shape: [{utilization: 101, score: 11},{utilization: 0, score: 0}]}}}',
  ),
  'stray-shape': fitArgs(
    '{scoringStrategy: {type: MostAllocated, requestedToCapacityRatio: {shape: [{utilization: 1, score: 1}]}}}',
  ),
  ignored: fitArgs('{ignoredResources: ["a b"], ignoredResourceGroups: [a/b, "c d"]}'),
  balanced: args('NodeResourcesBalancedAllocation', '{resources: [{name: cpu, weight: 2},{name: cpu}]}'),
  'hard-weight': args('InterPodAffinity', '{hardPodAffinityWeight: 101}'),
  defaulting: args(
    'PodTopologySpread',
    '{defaultConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}',
  ),
  'defaulting-type': args('PodTopologySpread', '{defaultingType: Mine}'),
  constraints: args(
    'PodTopologySpread',
    '{defaultingType: List, defaultConstraints: [{labelSelector: {}},{maxSkew: 1, topologyKey: "a b", whenUnsatisfiable: Never},{maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule},{maxSkew: 1, topologyKey: z, whenUnsatisfiable: DoNotSchedule}]}',
  ),
  affinity: args(
    'NodeAffinity',
    '{addedAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: a, operator: Equals, values: [b]},{key: a, operator: In},{key: a, operator: Exists, values: [b]},{key: "a b", operator: Gt, values: [b, c]}]},{matchFields: [{key: metadata.name, operator: In},{key: a, operator: Exists}]}]}, preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: a, operator: NotIn}]}}]}}',
  ),
  preemption: args('DefaultPreemption', '{minCandidateNodesPercentage: 101, minCandidateNodesAbsolute: -1}'),
  'preemption-zero': args('DefaultPreemption', '{minCandidateNodesPercentage: 0, minCandidateNodesAbsolute: 0}'),

  'nothing-set': HEAD,
  'two-documents': `# Ours\n---\n${HEAD}---\nnonsense: 1\n`,
  'strategy-as-number': fitArgs('{scoringStrategy: {type: 1}}'),
  'args-as-list': fitArgs('[a]'),
  'unused-bad-args': profile(
    'plugins: {multiPoint: {disabled: [{name: NodeResourcesFit}]}}\n  pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: X}}}]',
  ),
  'small-negative-weight': plugins('multiPoint: {enabled: [{name: ImageLocality, weight: -1}]}'),
  'preemption-at-pre-enqueue': plugins('preEnqueue: {enabled: [{name: DefaultPreemption}, {name: DynamicResources}]}'),
  'volume-score': plugins('preScore: {enabled: [{name: VolumeBinding}]}, score: {enabled: [{name: VolumeBinding}]}'),
  'device-score': plugins('score: {enabled: [{name: DynamicResources}]}'),
  'taints-at-pre-filter': plugins('preFilter: {enabled: [{name: TaintToleration}]}'),
  'removed-at-multi-point': plugins('multiPoint: {enabled: [{name: EBSLimits}]}'),
  'odd-operator': args(
    'NodeAffinity',
    '{addedAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{weight: 1, preference: {matchExpressions: [{key: a b, operator: Is}, {key: a, operator: In, values: [b c]}]}}]}}',
  ),
  'negative-retry': file('leaderElection: {retryPeriod: -1s, leaseDuration: -1s, renewDeadline: -2s}\n'),
  'unelected-lock': file('leaderElection: {leaderElect: false, resourceLock: endpoints}\n'),
};
