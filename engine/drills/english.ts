/** The words of every drill, in Markdown. `{name}` is a parameter; a list of nodes comes with its own backticks. */
export const english = {
  comma: ', ',
  /** Before the last of a list. */
  and: ' and ',
  titles: { predict: 'Predict the placement', find: 'Find the fault', fix: 'Fix the cluster' },
  questions: {
    lands: 'Where can the pod `{app}` land? Tick every possible place: if nodes tie, all of them.',
    ends: 'Where can the pod `{app}` be after these commands? Tick every possible place.',
    runs: 'Which nodes get a pod of `{app}`?',
    stays: 'Which nodes have a pod of `{app}` that is not deleted or terminating, {seconds} s after these commands?',
    survives:
      'These commands set what each pod uses, and no pod is restarted. On which nodes does `{app}` still run {seconds} s later?',
  },
  /** What a situation’s answer depends on, and its commands do not show. */
  notes: {
    profile: 'The default scheduler runs too, outside the cluster.',
    'usage-rule': 'The scheduler `least-usage` is running.',
    'over-limit': 'A figure such as `+5Mi/m` is growth per minute.',
  },
  pending: 'Nowhere: it stays Pending',
  tasks: {
    find: 'The following should hold, and something is in the way. Look around, and tick every cause.',
    fix: 'Make the following hold.',
    rules: 'These rules hold now, and a repair must not break them.',
  },
  isCause: 'You missed this cause.',
  isNoCause: 'That is not a cause here.',
  hints: {
    count: 'Faults to find: {count}.',
    runs: 'Read the events of a pod that is not ready, or those of its owner if there is no pod. If all are ready, ask what put them there.',
    static: 'A static pod is up to its node’s kubelet, so `ssh` there and look.',
    drains: 'Try the drain, and read why it stops.',
    look: 'Fault {number} shows in the output of:',
    cause: 'Fault {number}: {cause}',
  },
  confirm: 'See where the pods are now.',
  checks: {
    runs: '`{app}` has {count} ready pods that a scheduler placed, and only {pool} can get them',
    static: 'The static pod `{pod}` runs on `{node}`',
    drains: '`kubectl drain {node} --ignore-daemonsets` would finish within a minute, and leave `{other}` running',
    preempts: 'The pods of `{app}` may preempt pods of priority 0',
    apart: 'No two pods of `{app}` can share a node',
    'same-app':
      '`{app}` keeps its kind, replicas, image and pod annotations, and requests at least {cpu} of CPU and {memory} of memory',
    'own-scheduler': '`{app}` stays with `my-scheduler`, whose code is in `scheduler.js`',
    taints: 'The taints that people put on nodes stay',
    budget: 'The budget `{other}` stays as it is',
    others: 'Other workloads, quotas and LimitRanges stay as they are',
  },
  /** The rule that decides each. */
  situations: {
    emptiest: 'Of the nodes that pass the filters, the one with the least requested scores best. Equal nodes tie.',
    'node-name': 'A pod with `nodeName` skips the scheduler, and with it the scores and `NoSchedule` taints.',
    selector: 'A node must have every label of the `nodeSelector`, with that very value.',
    tolerations:
      'A toleration must match the key, the value unless it says `Exists`, and the effect unless it names none. It permits a node, and does not attract.',
    'soft-taint': '`NoSchedule` rules a node out. `PreferNoSchedule` only lowers its score.',
    'no-execute':
      '`NoExecute` evicts a running pod at once, or after its `tolerationSeconds`. `NoSchedule` evicts nobody.',
    'required-affinity':
      'A node must meet all the expressions of any one term. `NotIn` also accepts a node that lacks the label.',
    'preferred-affinity':
      'The weights of the preferences that a node meets are added up. Of nodes that are otherwise equal, the highest sum wins.',
    room: 'Requests must fit in what is left of a node’s 4 CPUs and 8Gi. A limit counts only if there is no request, and an init container only if it asks for more.',
    edit: 'A running pod’s `nodeSelector` cannot be changed, and is not checked again. Only `replace --force` makes a new pod.',
    daemon: 'A DaemonSet’s pods tolerate a cordon by themselves. Other taints, selectors and affinity count as usual.',
    static:
      'A static pod runs while its file is in the folder, under any name that does not begin with a dot. Deleting the mirror or draining the node does not stop it.',
    'not-ready': 'A silent node gets a `NoSchedule` taint too, which a toleration for `NoExecute` does not cover.',
    'lost-node':
      'A silent node is tainted after about 50 s. Only then do its pods’ `tolerationSeconds` begin to count.',
    cordon: 'A cordon keeps out each new pod that does not tolerate `node.kubernetes.io/unschedulable`.',
    budget:
      'A drain evicts only while the budget allows. `delete` ignores the budget but uses it up, and a cordon moves nothing.',
    'pod-affinity':
      'Pod affinity and anti-affinity apply to the whole domain of `topologyKey`, and not only to the other pod’s node.',
    skew: 'With the new pod, a zone may have at most `maxSkew` more than the emptiest zone that the pod’s selector and node affinity allow.',
    preemption:
      'A pod preempts only lower priorities, on a node that it could otherwise use, and prefers the node whose victims have the lowest. With `preemptionPolicy: Never` it waits.',
    'over-limit':
      'A container is killed at its memory limit. At its CPU limit it is only slowed, and a request is no ceiling.',
    profile:
      'Only the scheduler that a pod names places it. `MostAllocated` prefers the fullest node, and the default the emptiest.',
    'usage-rule':
      '`least-usage` takes the lowest sum of the two figures, cordoned or not. A figure that does not parse counts as 100.',
  },
  /** The fault as a statement, and the rule behind its repair. */
  faults: {
    gated: ['The pods of `{app}` have a scheduling gate.', 'No scheduler looks at a pod until its gates are removed.'],
    pinned: ['The template of `{app}` sets `nodeName`.', 'A pod with `nodeName` never meets the scheduler.'],
    'scheduler-down': [
      'kube-scheduler is not running.',
      'It is a static pod, which runs only while its file is in the manifest folder.',
    ],
    'selector-typo': [
      'The `nodeSelector` of `{app}` misspells the value of `pool`.',
      'A label’s value must match letter for letter.',
    ],
    unlabelled: ['{pool} lack the label `pool`.', 'A selector matches labels only, and annotations do not count.'],
    'stray-label': [
      '`{node}` has the same `pool` label as {pool}.',
      'A selector admits every node with the label, and taking it off removes no running pod, except a DaemonSet’s.',
    ],
    'second-selector': [
      '`{app}` also selects `{label}`, which {pool} lack.',
      'One node must have all the labels of a `nodeSelector`.',
    ],
    untolerated: [
      '{pool} have the taint `{key}`, and no toleration of `{app}` has that key.',
      'A key must match in full, prefix included.',
    ],
    'toleration-value': [
      'The toleration for the taint `{key}` does not match its value.',
      'Unless a toleration says `Exists`, its value must equal the taint’s.',
    ],
    'toleration-effect': [
      'The toleration for the taint `{key}` names another effect.',
      'A toleration covers only the effect that it names, or all if it names none.',
    ],
    'affinity-and': [
      'The node affinity of `{app}` demands two values of `{key}` at once.',
      'All the expressions of a term must hold. Alternatives go in separate terms.',
    ],
    'affinity-operator': [
      'The node affinity of `{app}` has the opposite operator for `{key}`.',
      '`NotIn` and `DoesNotExist` keep a pod off the nodes that match.',
    ],
    'affinity-bound': [
      'The node affinity of `{app}` has a bound on `{key}` that {pool} just miss.',
      '`Gt` and `Lt` exclude the bound itself.',
    ],
    'wrong-unit': [
      'The `{resource}` request of `{app}` is larger than a whole node.',
      'Mind the unit: `500` is 500 CPUs, and `Gi` is 1,024 times `Mi`.',
    ],
    'no-room': [
      '`{app}` requests more CPU than it needs, and than {pool} have left.',
      'The scheduler adds up requests, however little the pods use.',
    ],
    quota: [
      'A quota refuses some pods of `{app}`.',
      'A pod over the quota is never created, so the event is on its owner.',
    ],
    'default-limit': [
      'A LimitRange gives `{app}` a CPU limit below its request.',
      'That makes the pod invalid. A limit of its own replaces the default.',
    ],
    paused: [
      'The rollout of `{app}` is paused.',
      'A paused Deployment accepts a new template, and replaces no pod until it is resumed.',
    ],
    'replica-set': [
      '`{app}` is a bare ReplicaSet, with pods older than its template.',
      'A ReplicaSet only counts pods. Delete them, and it makes new ones.',
    ],
    'on-delete': [
      '`{app}` updates `OnDelete`, and has pods older than its template.',
      'With `OnDelete`, a new template applies only as you delete the pods.',
    ],
    'host-port': ['Other pods hold the host port of `{app}`.', 'A host port can be taken only once on each node.'],
    'static-folder': [
      'The kubelet of `{node}` reads another folder than the manifest’s.',
      '`staticPodPath` in the kubelet’s configuration names the folder.',
    ],
    'static-hidden': [
      'The manifest on `{node}` has a name that the kubelet skips.',
      'The kubelet ignores a file whose name begins with a dot.',
    ],
    'static-invalid': [
      'The manifest on `{node}` is not a valid pod.',
      'Only the kubelet’s journal tells of an invalid manifest.',
    ],
    'kubelet-stopped': [
      'The kubelet is stopped on {pool}.',
      'Without heartbeats a node is tainted, until its kubelet is back.',
    ],
    disconnected: [
      '{pool} are off the network.',
      'A node that cannot be reached is tainted. Here, `docker network connect kind` brings it back.',
    ],
    cordoned: ['{pool} are cordoned.', 'A cordon lasts until someone uncordons the node.'],
    'tight-budget': [
      'The budget of `{other}` allows no disruption.',
      'A drain needs more ready pods than `minAvailable`.',
    ],
    'two-budgets': ['Two budgets select the pods of `{other}`.', 'A pod with more than one budget cannot be evicted.'],
    'unowned-pod': [
      '`{node}` has a pod that no controller owns.',
      'Without `--force`, a drain refuses to delete what nothing would replace.',
    ],
    'wide-domain': [
      'The anti-affinity of `{app}` treats {pool} as one domain.',
      'Nodes with the same value of `topologyKey` are one place.',
    ],
    'no-partner': [
      'The pod affinity of `{app}` selects pods that do not exist.',
      'A required pod affinity waits for a pod with those labels.',
    ],
    'spread-key': [
      '`{app}` spreads over a label that the nodes lack.',
      'With `DoNotSchedule`, a node without the `topologyKey` is ruled out.',
    ],
    'no-class': [
      '`{app}` names a PriorityClass that does not exist.',
      'Such a pod is never created, so the event is on its owner.',
    ],
    outranked: [
      '{pool} are full, and `{app}` has no higher priority than their pods.',
      'A pod preempts only pods of a lower priority.',
    ],
    'never-preempts': [
      '{pool} are full, and the PriorityClass of `{app}` may not preempt.',
      'With `preemptionPolicy: Never`, a high priority moves a pod up the queue, and evicts nobody.',
    ],
    'low-limit': [
      'The template of `{app}` sets a memory limit below what it uses.',
      'A container that reaches its memory limit is `OOMKilled`.',
    ],
    'low-default-limit': [
      'A LimitRange gives `{app}` a memory limit below what it uses.',
      'A default limit shows on the pod, and not in its template. Set one of its own.',
    ],
    'scheduler-name': [
      '`{app}` names a scheduler that does not exist.',
      'Such a pod stays Pending with no event. The usual name is `default-scheduler`.',
    ],
    'pick-label': [
      '`scheduler.js` looks for the pool in the wrong field.',
      'A field that is not there is `undefined`, so the filter quietly drops every node.',
    ],
    'pick-state': [
      '`scheduler.js` tests a node’s health wrongly.',
      'A healthy node has `ready` true and `unschedulable` false.',
    ],
    'pick-index': [
      '`scheduler.js` finds the right nodes, and returns none of them.',
      'When `pick` returns `null`, the pod stays Pending.',
    ],
  },
};
