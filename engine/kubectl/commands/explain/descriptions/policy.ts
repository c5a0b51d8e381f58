import { type Descriptions, SPEC_AND_STATUS, TYPE_META } from './types.ts';

export const POLICY: Descriptions = {
  PodDisruptionBudget: {
    ...SPEC_AND_STATUS,
    _: "Limits how many pods may be evicted at once, as by a drain. It does not stop a deletion or a node's failure.",
  },
  PodDisruptionBudgetSpec: {
    _: 'The pods to protect. Set minAvailable or maxUnavailable, not both.',
    maxUnavailable:
      'How many of the pods may be unavailable after an eviction: a number, or a percentage that is rounded up.',
    minAvailable:
      'How many of the pods must be available after an eviction: a number, or a percentage that is rounded up.',
    selector: 'Chooses the pods, in this namespace. {} chooses all of them.',
    unhealthyPodEvictionPolicy:
      'For a running pod that is not Ready. IfHealthyBudget, the default, evicts it only while the budget is met. AlwaysAllow always does.',
  },
  PodDisruptionBudgetStatus: {
    _: "The budget's latest count.",
    conditions: 'DisruptionAllowed, with its reason.',
    currentHealthy: 'How many of the pods are Ready.',
    desiredHealthy: 'How many must be.',
    disruptedPods: 'Pods whose eviction was granted, and whose deletion has not been seen yet.',
    disruptionsAllowed: 'How many may be evicted now.',
    expectedPods: 'How many pods there should be in all.',
    observedGeneration: 'The generation of the budget that was counted.',
  },
  PriorityClass: {
    ...TYPE_META,
    _: 'A name for a priority, which pods ask for with priorityClassName.',
    description: 'A note on when to use the class.',
    globalDefault: 'Gives this priority to new pods that name no class. Only one class may set it.',
    preemptionPolicy:
      'PreemptLowerPriority, the default, lets the pods evict lower ones. With Never they only go ahead in the queue.',
    value: 'The priority: higher wins. At most 1000000000 for a class of your own. It cannot be changed.',
  },
  ResourceQuota: {
    ...SPEC_AND_STATUS,
    _: "Caps a namespace's totals. A request that would exceed one is refused.",
  },
  ResourceQuotaSpec: {
    _: 'The caps, and what counts towards them.',
    hard: 'The caps, by names such as pods, requests.cpu and limits.memory. With a cap on CPU or memory, each new pod must state that amount.',
    scopeSelector: 'Counts only the objects that meet these conditions, such as pods of one PriorityClass.',
    scopes: 'Counts only the objects in all of these scopes, such as BestEffort or NotTerminating.',
  },
  ResourceQuotaStatus: {
    _: 'The caps in force, and what is used.',
    hard: 'The caps in force.',
    used: "The namespace's present totals.",
  },
  ScopeSelector: {
    _: 'Conditions on what a quota counts.',
    matchExpressions: 'All of them must hold.',
  },
  ScopedResourceSelectorRequirement: {
    _: 'One condition on a scope.',
    operator: 'How to compare. Most scopes allow only Exists.',
    scopeName: 'The scope.',
    values: 'For In and NotIn, such as the names of PriorityClasses.',
  },
  LimitRange: {
    ...TYPE_META,
    _: 'Gives defaults and bounds to each new pod, container or claim in a namespace. Existing pods are left alone.',
    spec: 'What you ask for.',
  },
  LimitRangeSpec: {
    _: 'The defaults and bounds.',
    limits: 'An entry for each type of thing to bound.',
  },
  LimitRangeItem: {
    _: 'The defaults and bounds of one type of thing.',
    default: 'The limits of a container that states none.',
    defaultRequest: 'The requests of a container that states neither a request nor a limit.',
    max: 'The highest limit allowed.',
    maxLimitRequestRatio: 'How many times its request a limit may be.',
    min: 'The lowest request allowed.',
    type: 'Container, Pod or PersistentVolumeClaim.',
  },
  ClusterRoleBinding: {
    ...TYPE_META,
    _: 'Grants a ClusterRole in every namespace. Access control is not simulated, so here it is only stored.',
  },
  RoleBinding: {
    ...TYPE_META,
    _: 'Grants a role in one namespace. Access control is not simulated, so here it is only stored.',
  },
  RuntimeClass: {
    ...TYPE_META,
    _: 'A way of running containers, which pods ask for with runtimeClassName.',
    handler: "Its name in the configuration of the nodes' container runtime.",
  },
  Overhead: {
    _: 'What each pod costs on top of its containers.',
    podFixed: "Added to the pod's requests, for scheduling and for quotas.",
  },
  Scheduling: {
    _: 'Steers pods to the nodes that have the runtime.',
    nodeSelector: "Merged into each pod's nodeSelector. A pod that conflicts is refused.",
    tolerations: "Added to each pod's tolerations.",
  },
};
