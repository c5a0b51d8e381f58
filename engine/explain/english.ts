import { formatTaint } from '../api/taints.ts';
import type { Requirement } from '../api/types/index.ts';
import type { Preemption, PreemptionRival } from '../scheduler/decision.ts';
import type { Actions, Blockers, ClusterEdits, Notes, Obstacles, SpecEdits, Target } from './types.ts';
import type { WordsFor } from './words.ts';

const MAX_NAMES = 4;

function some(names: readonly string[]): string {
  const more = names.length - MAX_NAMES;
  return more > 0 ? `${names.slice(0, MAX_NAMES).join(', ')} and ${more} more` : names.join(', ');
}

const pairs = (map: Readonly<Record<string, string>>): string =>
  Object.entries(map)
    .map((entry) => entry.join('='))
    .join(', ');
const rule = ({ key, operator, values }: Requirement): string =>
  `${key} ${operator}${values ? ` [${values.join(', ')}]` : ''}`;
const matching = (selector: string): string =>
  selector === '{}' ? 'any labels' : selector === 'null' ? 'a missing labelSelector, which matches no pod' : selector;

const unmet =
  (whose: string) =>
  ({ term, terms, requirement }: Obstacles['nodeAffinity']): string => {
    const subject =
      terms > 1
        ? `Term ${term + 1} of ${whose} node affinity (one of ${terms} is enough)`
        : `A term of ${whose} node affinity`;
    return requirement ? `${subject} needs ${rule(requirement)}.` : `${subject} is empty, and so matches no node.`;
  };

const obstacles: WordsFor<Obstacles> = {
  cordoned: () => 'The node is cordoned.',
  taint: ({ taint }) => `The pod does not tolerate the taint ${formatTaint(taint)}.`,
  nodeSelector: ({ key, value, here }) => {
    const found = !here
      ? 'does not have it'
      : here.found === undefined
        ? `has no label ${key}`
        : `has ${key}=${here.found}`;
    return `The pod's nodeSelector needs ${key}=${value}, and the node ${found}.`;
  },
  nodeAffinity: unmet("the pod's"),
  addedAffinity: unmet("the scheduler profile's"),
  hostPort: ({ port, protocol, here }) =>
    `Host port ${port}/${protocol} is taken${here ? ` by ${some(here.pods)}` : ''}.`,
  resource: ({ resource, requested, here }) =>
    `The pod requests ${requested} of ${resource}, and ${here.free === '0' ? 'none' : `at most ${here.free}`} is unrequested.`,
  podCount: ({ here }) => `The node has as many pods as it allows${here ? ` (${here.limit})` : ''}.`,
  spreadLabel: ({ topologyKey }) => `The pod must spread over ${topologyKey}, and the node has no such label.`,
  spread: ({ topologyKey, selector, maxSkew, here }) =>
    `The skew of pods with ${matching(selector)} over ${topologyKey} would be ${here?.skew ?? 'too large'}, and maxSkew is ${maxSkew}.`,
  podAffinity: ({ rules }) =>
    `The pod's affinity needs a pod with ${rules.map(({ selector, topologyKey }) => `${matching(selector)} in the same ${topologyKey}`).join(', and with ')}. There is none.`,
  podAntiAffinity: ({ selector, topologyKey }) =>
    `The pod's anti-affinity forbids a pod with ${matching(selector)} in the same ${topologyKey}, and there is one.`,
  repelled: ({ selector, topologyKey, here }) =>
    `The anti-affinity of ${here ? some(here.pods) : 'another pod'} keeps pods with ${matching(selector)} out of this ${topologyKey}.`,
  reserved: () => 'The place is held for a nominated pod of equal or higher priority.',
};

const blockers: WordsFor<Blockers> = {
  gates: ({ gates }) => `No scheduler looks at it until its scheduling gates are removed: ${gates.join(', ')}.`,
  unknownScheduler: ({ scheduler }) => `It asks for the scheduler "${scheduler}", and none of that name is running.`,
  schedulerDown: () => 'kube-scheduler is not running, so nothing is trying to place it.',
  noProfile: ({ scheduler }) => `A kube-scheduler is running, but none that is at work has the profile "${scheduler}".`,
  customScheduler: ({ scheduler }) => `It is up to "${scheduler}", which has rules of its own.`,
  brokenProfile: ({ scheduler, error }) => `The profile "${scheduler}" cannot finish an attempt: ${error}`,
  noNodes: () => 'The cluster has no nodes.',
  imported: ({ recorded }) =>
    recorded
      ? `The simulator would place it, so the cause is not simulated and no fix can be tried. The real scheduler said: ${recorded}`
      : 'The simulator would place it. The real scheduler had not tried it when the dump was taken.',
};

const edits: WordsFor<ClusterEdits & SpecEdits> = {
  uncordon: ({ node }) => `Uncordon ${node}.`,
  untaint: ({ node, taint }) => `Remove the taint ${formatTaint(taint)} from ${node}.`,
  label: ({ node, key, value }) => `Label ${node} with ${key}=${value}.`,
  unlabel: ({ node, key }) => `Remove the label ${key} from ${node}.`,
  deletePod: ({ pod }) => `Delete the pod ${pod}.`,
  tolerate: ({ taint }) => `Tolerate the taint ${formatTaint(taint)}.`,
  dropSelector: ({ key }) => `Take ${key} out of the nodeSelector.`,
  dropRequirement: ({ requirement }) =>
    requirement ? `Stop requiring ${rule(requirement)} of a node.` : 'Remove the required node affinity.',
  dropHostPort: ({ port }) => `Give up host port ${port}.`,
  request: ({ resource, from, to }) =>
    `Lower the ${resource} request from ${from} to ${to}, if the pod can do with that.`,
  maxSkew: ({ topologyKey, to }) => `Raise maxSkew over ${topologyKey} to ${to}.`,
  softenSpread: ({ topologyKey }) => `Make the spread over ${topologyKey} a preference.`,
  softenAffinity: () => 'Make the pod affinity a preference.',
  softenAntiAffinity: ({ selector }) => `Make the anti-affinity to pods with ${matching(selector)} a preference.`,
  ungate: () => 'Remove the scheduling gates.',
  defaultScheduler: () => 'Use the default scheduler.',
};

const actions: WordsFor<Actions> = {
  wait: () => 'Wait: the pod gets a node within two minutes with no change.',
  startScheduler: () =>
    'Start kube-scheduler with its default profile. With kubeadm, check /etc/kubernetes/manifests/kube-scheduler.yaml.',
  startKubelet: ({ node }) => `Start the kubelet on ${node}.`,
  reconnect: ({ node }) => `Bring ${node} back onto the network.`,
  addNode: ({ count, allocatable, labels }) =>
    `Add ${count === 1 ? 'a node' : `${count} nodes, each`} with ${pairs(allocatable)} allocatable${pairs(labels) ? `, labelled ${pairs(labels)}` : ''}.`,
};

const notes: WordsFor<Notes> = {
  mirror: ({ node }) =>
    `It mirrors a static pod that the kubelet on ${node} runs from a file. No scheduler was involved.`,
  unrecorded: ({ node }) =>
    `It is on ${node}, and there is no record of a scheduler choosing that: its nodeName was set by its manifest or by a Binding, it was imported, or, in a very large cluster, the record has been dropped.`,
  untried: () => 'The scheduler has not tried it.',
  held: () => 'It was Pending when the cluster was imported, and is kept so.',
};

const LOST_ON: Record<PreemptionRival['lostOn'], string> = {
  violations: 'more budget violations',
  highestPriority: 'a victim of higher priority',
  prioritySum: 'more victims, or of higher priority in sum',
  victimCount: 'more victims',
  startTime: 'its victims have run longer',
  chance: 'a tie, broken at random',
};

/** An explanation in English, for the terminal and the page. */
export const english = {
  obstacles,
  blockers,
  edits,
  actions,
  notes,
  decision: {
    error: 'The scheduler failed with an error.',
    none: 'No node fits.',
    preempting: (node: string) => `No node fits yet. It has preempted pods on ${node}.`,
    tie: (node: string, count: number) => `Bound to ${node}, picked at random from a tie between ${count} nodes.`,
    highest: (node: string) => `Bound to ${node}, which had the highest score.`,
    nominated: (node: string) => `Bound to ${node}, where room had been made for it.`,
    only: (node: string) => `Bound to ${node}, the only node that fitted, so nothing was scored.`,
    verdicts: { rejected: 'rejected', chosen: 'chosen', tied: 'tied', fits: 'fits' },
    score: (total: number) => `score ${total}`,
    skipped: (count: number) => `${count} more nodes were not looked at.`,
    unlisted: (count: number) => `${count} more nodes are not listed.`,
    preempted: ({ node, victims, violations }: Preemption) =>
      `Preempted on ${node}: ${victims.join(', ')}${violations > 0 ? ' (in spite of a disruption budget)' : ''}`,
    passedOver: ({ node, victims, lostOn }: PreemptionRival) =>
      `Passed over ${node}: ${victims.join(', ')} (${LOST_ON[lostOn]})`,
    says: (message: string) => `Kubernetes says: ${message}`,
  },
  /** Of the usage rule, and of a reader's own scheduler. */
  custom: {
    failed: (scheduler: string) => `${scheduler} failed, so the pod stays Pending.`,
    halted: 'It places no pods until its code is changed.',
    none: (scheduler: string, message: string) => `${scheduler} chose no node: ${message}`,
    leastUsage: (node: string, scheduler: string) =>
      `Bound to ${node} by ${scheduler}: no worker reported a lower sum of CPU and memory percent.`,
    picked: (node: string, scheduler: string) => `Bound to ${node} by ${scheduler}: pick returned it.`,
    tie: (node: string, scheduler: string, count: number) =>
      `Bound to ${node} by ${scheduler}, picked at random from a tie between ${count} nodes.`,
    highest: (node: string, scheduler: string) => `Bound to ${node} by ${scheduler}: it had the highest score.`,
    only: (node: string, scheduler: string) => `Bound to ${node} by ${scheduler}: it alone passed filter.`,
    filtered: 'filter returned false',
    passedOver: 'passed over',
    sum: (cpu: number, memory: number, total: number) => `CPU ${cpu} + memory ${memory} = ${total}`,
  },
  headings: {
    obstacles: 'All that is in the way now',
    fixes: 'Fixes, each tried on a copy of the cluster',
    advice: 'Beyond kubectl, also tried',
  },
  nodes: (names: readonly string[]) =>
    names.length > MAX_NAMES ? `${names.length} nodes (${some(names)})` : some(names),
  otherNodes: (count: number) => `The other ${count === 1 ? 'node' : `${count} nodes`}`,
  onNodes: (count: number, obstacle: string) => `On ${count}: ${obstacle}`,
  fits: 'No rule keeps the pod off.',
  noFix: 'No change that was tried lets it run.',
  target: ({ kind, name }: Target, recreates: boolean): string => {
    if (kind === 'Pod') return recreates ? 'This recreates the pod.' : 'This changes the pod in place.';
    return recreates
      ? `This recreates ${kind} ${name}, which starts over.`
      : `This changes the template of ${kind} ${name}.`;
  },
  inferred: ({ kind }: Target) => `The ${kind} is not in this cluster, so it was inferred from the pod.`,
  runs: (node: string) => `The pod then runs on ${node}.`,
  doesNotStart: (node: string) => `The pod then goes to ${node}, but its containers do not start there.`,
  nothingMoves: 'Nothing else moves.',
  moves: {
    placed: (pods: readonly string[]) => `Also placed: ${some(pods)}.`,
    preempted: (pods: readonly string[]) => `Preempted: ${some(pods)}.`,
    replaced: (pods: readonly string[]) => `Replaced by new pods: ${some(pods)}.`,
    removed: (pods: readonly string[]) => `Stopped: ${some(pods)}.`,
    pending: (pods: readonly string[]) => `Left Pending: ${some(pods)}.`,
  },
};

export type ExplainWords = typeof english;
