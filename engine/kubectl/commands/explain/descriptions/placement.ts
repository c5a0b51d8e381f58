import { type Descriptions, TYPE_META } from './types.ts';

export const PLACEMENT: Descriptions = {
  Affinity: {
    _: 'Rules that draw a pod to some nodes or keep it from others.',
    nodeAffinity: 'Chooses nodes by their own labels.',
    podAffinity: 'Places the pod near other pods: on the same node, in the same zone, and so on.',
    podAntiAffinity: 'Keeps the pod away from other pods.',
  },
  NodeAffinity: {
    _: "Conditions on a node's labels. They are checked at scheduling, and a later change evicts nothing.",
    preferredDuringSchedulingIgnoredDuringExecution:
      'Wishes. A node gains the weight of each that it meets. That is one score among several, so it guarantees nothing.',
    requiredDuringSchedulingIgnoredDuringExecution: 'A must. The pod stays Pending until a node meets it.',
  },
  NodeSelector: {
    _: 'Matches a node that meets any one of its terms.',
    nodeSelectorTerms: 'Alternatives: one matching term is enough.',
  },
  NodeSelectorTerm: {
    _: 'Matches a node that meets all of its conditions. An empty term matches no node.',
    matchExpressions: "Conditions on the node's labels, all of which must hold.",
    matchFields: "Conditions on the node's fields. Only metadata.name is allowed.",
  },
  NodeSelectorRequirement: {
    _: 'One condition on a node.',
    key: "The label's key, or in matchFields the field's path.",
    operator: 'How to compare. NotIn and DoesNotExist match a node without the key. Gt and Lt compare integers.',
    values:
      'At least one for In and NotIn, none for Exists and DoesNotExist, and one integer, in quotes, for Gt and Lt.',
  },
  PreferredSchedulingTerm: {
    _: 'A wish about the node, and how much it counts.',
    preference: 'What the node should match.',
    weight: 'From 1 to 100. It counts relative to the other wishes.',
  },
  PodAffinity: {
    _: 'Rules for running near other pods.',
    preferredDuringSchedulingIgnoredDuringExecution:
      'Wishes. Nodes score higher for the matching pods in their domain.',
    requiredDuringSchedulingIgnoredDuringExecution:
      "For every term, the node's domain must hold a matching pod. If there is none anywhere, a pod that matches its own terms may go first. Checked only at scheduling.",
  },
  PodAntiAffinity: {
    _: 'Rules for running apart from other pods.',
    preferredDuringSchedulingIgnoredDuringExecution: 'Wishes. Nodes score lower for the matching pods in their domain.',
    requiredDuringSchedulingIgnoredDuringExecution:
      "The node's domain may hold no pod that matches any term. Once this pod is placed, it keeps matching pods out as well. Checked only at scheduling.",
  },
  PodAffinityTerm: {
    _: 'A set of pods, and what counts as being near them.',
    labelSelector: 'Chooses the other pods. If it is absent, no pod matches.',
    matchLabelKeys:
      'Labels of this pod whose values the other pods must share, such as pod-template-hash. It needs labelSelector.',
    mismatchLabelKeys: 'Labels of this pod whose values the other pods must not share. It needs labelSelector.',
    namespaceSelector: 'More namespaces to look in, chosen by label. {} means all of them.',
    namespaces: "The namespaces to look in. With neither this nor namespaceSelector, the pod's own.",
    topologyKey:
      'A node label. Nodes with the same value are one domain: kubernetes.io/hostname for a node, topology.kubernetes.io/zone for a zone.',
  },
  WeightedPodAffinityTerm: {
    _: 'A wish about other pods, and how much it counts.',
    weight: 'From 1 to 100. It counts relative to the other wishes.',
  },
  TopologySpreadConstraint: {
    _: 'Keeps matching pods even across nodes or zones, as each is scheduled. Nothing is moved afterwards.',
    labelSelector: "Chooses the pods to count, in this pod's namespace.",
    matchLabelKeys: 'Labels of this pod whose values the counted pods must share. It needs labelSelector.',
    maxSkew: 'By how many pods the chosen domain, with this pod in it, may exceed the emptiest. At least 1.',
    minDomains:
      'While there are fewer eligible domains than this, the emptiest is taken to hold 0. Only with DoNotSchedule.',
    nodeAffinityPolicy:
      "Honor, the default, counts only nodes that meet the pod's nodeSelector and required node affinity. Ignore counts all.",
    nodeTaintsPolicy: 'Honor counts only nodes whose taints the pod tolerates. Ignore, the default, counts all.',
    topologyKey: 'A node label. Nodes with the same value are one domain.',
    whenUnsatisfiable:
      'DoNotSchedule leaves the pod Pending rather than exceed maxSkew. ScheduleAnyway only prefers the emptier domains.',
  },
  Toleration: {
    _: 'Lets a pod ignore the taints that it matches. It does not draw the pod to them.',
    effect: 'The effect to match. Empty matches every effect.',
    key: "The taint's key. Empty, with Exists, matches every key.",
    operator: 'Equal, the default, compares the value too. Exists matches any value.',
    tolerationSeconds: 'For NoExecute only: how long the pod may stay once tainted. If it is absent, for ever.',
    value: 'The value to match with Equal. It must be empty with Exists.',
  },
  Taint: {
    _: 'Repels the pods that do not tolerate it.',
    effect:
      "NoSchedule keeps new pods off. PreferNoSchedule only lowers the node's score. NoExecute keeps new pods off, and evicts those that are there.",
    key: "The taint's name. A node has at most one taint for each key and effect.",
    timeAdded: 'When the taint was added.',
    value: 'What a toleration with Equal must match. It may be empty.',
  },
  PodSchedulingGate: {
    _: 'Holds a pod back from the scheduler until it is removed.',
    name: "Unique among the pod's gates.",
  },
  Binding: {
    ...TYPE_META,
    _: 'Assigns the pod of the same name to a node. The scheduler creates one for each pod that it places, and so can you.',
    target: 'The Node to run the pod on.',
  },
};
