import { objectKey } from '../api/objects.ts';
import { isMirrorPod } from '../api/pods.ts';
import { formatTime } from '../api/time.ts';
import type { Pod } from '../api/types/index.ts';
import { DEFAULT_SCHEDULER } from '../api/well-known.ts';
import { ApiError } from '../apiserver/errors.ts';
import type { Cluster } from '../cluster/cluster.ts';
import {
  type Decision,
  isRejected,
  type NodeVerdict,
  type Preemption,
  type PreemptionRival,
} from '../scheduler/decision.ts';
import { formatFailures, isFailure, KubectlError } from './errors.ts';
import { FlagError, parseArguments } from './flags.ts';
import type { Program } from './host.ts';
import { currentNamespace } from './kubeconfig.ts';
import { alignColumns } from './printers/tabwriter.ts';
import { explainCustom } from './why-custom.ts';

const USAGE = `Usage: why POD [-n NAMESPACE] [-o json]

Explains a pod's latest scheduling attempt: each node's verdict and scores.
This command belongs to Schedlab. A real cluster does not have it.
`;

const FLAGS = {
  namespace: { type: 'string', short: 'n', help: 'The namespace of the pod.' },
  output: { type: 'string', short: 'o', help: 'Print json.' },
  help: { type: 'boolean', short: 'h', help: 'Show this help.' },
} as const;

/** Why there is no attempt to show. */
function withoutAttempt(pod: Pod, { sim, scheduler }: Cluster): string {
  const { nodeName, schedulerName, schedulingGates } = pod.spec;
  if (isMirrorPod(pod))
    return `It mirrors a static pod that the kubelet on ${nodeName} runs from a file. No scheduler was involved.`;
  if (nodeName) {
    return `It is on ${nodeName}, and there is no record of a scheduler choosing that: its nodeName was set by its manifest or by a Binding, or, in a very large cluster, the record has been dropped.`;
  }
  if (schedulingGates?.length)
    return `No scheduler looks at it until its scheduling gates are removed: ${schedulingGates.map(({ name }) => name).join(', ')}.`;
  if (scheduler.profileFor(schedulerName)) return 'The scheduler has not tried it.';
  if (schedulerName !== DEFAULT_SCHEDULER)
    return `It asks for the scheduler "${schedulerName}", and none of that name is running.`;
  return sim.processes.find('kube-scheduler')
    ? `A kube-scheduler is running, but none that is at work has the profile "${schedulerName}".`
    : 'kube-scheduler is not running, so nothing has tried to place it.';
}

function outcome({ selected, best, nodes, skippedNodes, preemption }: Decision): string {
  // Without an error, an attempt that chose no node has rejected every one.
  if (!selected && (skippedNodes > 0 || !nodes.every(isRejected))) return 'The scheduler failed with an error.';
  if (!selected) return preemption ? `No node fits yet. It has preempted pods on ${preemption.node}.` : 'No node fits.';
  if (best.length > 1) return `Bound to ${selected}, picked at random from a tie between ${best.length} nodes.`;
  if (nodes.filter((node) => !isRejected(node)).length > 1) return `Bound to ${selected}, which had the highest score.`;
  return skippedNodes > 0
    ? `Bound to ${selected}, where room had been made for it.`
    : `Bound to ${selected}, the only node that fitted, so nothing was scored.`;
}

function verdictRow(node: NodeVerdict, { selected, best }: Decision): string {
  if (isRejected(node)) return `${node.name}\trejected\t${node.rejectedBy}: ${node.reasons.join(', ')}`;
  const verdict = node.name === selected ? 'chosen' : best.includes(node.name) ? 'tied' : 'fits';
  return `${node.name}\t${verdict}\t${Object.keys(node.scores).length > 0 ? `score ${node.total}` : ''}`;
}

function scoreRows({ nodes }: Decision): string[] {
  const scored = nodes.flatMap((node) => (isRejected(node) ? [] : node));
  const plugins = Object.keys(scored[0]?.scores ?? {});
  if (plugins.length === 0) return [];
  const rows = [
    ['WEIGHTED SCORE', ...plugins, 'total'],
    ...scored.map(({ name, scores, total }) => [name, ...Object.values(scores), total]),
  ];
  // A few nodes read best side by side, and many one below another.
  const laidOut = scored.length > 6 ? rows : (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]));
  return ['', ...laidOut.map((cells) => cells.join('\t'))];
}

const LOST_ON: Record<PreemptionRival['lostOn'], string> = {
  violations: 'more budget violations',
  highestPriority: 'a victim of higher priority',
  prioritySum: 'more victims, or of higher priority in sum',
  victimCount: 'more victims',
  startTime: 'its victims have run longer',
  chance: 'a tie, broken at random',
};

function preemptionLines({ node, victims, violations, rivals }: Preemption): string[] {
  return [
    `Preempted on ${node}: ${victims.join(', ')}${violations > 0 ? ' (in spite of a disruption budget)' : ''}`,
    ...rivals.map((rival) => `Passed over ${rival.node}: ${rival.victims.join(', ')} (${LOST_ON[rival.lostOn]})`),
  ];
}

function explain(decision: Decision): string {
  if (decision.rule || decision.fault) return explainCustom(decision);
  const { nodes, skippedNodes, message, preemption } = decision;
  const lines = [
    outcome(decision),
    '',
    'NODE\tVERDICT\tDETAIL',
    ...nodes.map((node) => verdictRow(node, decision)),
    ...scoreRows(decision),
  ];
  if (skippedNodes > 0) lines.push('', `${skippedNodes} more nodes were not looked at.`);
  if (preemption) lines.push('', ...preemptionLines(preemption));
  if (message) lines.push('', `Kubernetes says: ${message}`);
  return alignColumns(lines.join('\n'), { padding: 3, minWidth: 0 }).replace(/ +$/gm, '');
}

function report(argv: readonly string[], cluster: Cluster): string {
  const { flags, args } = parseArguments(argv, FLAGS);
  if (flags.help) return USAGE;
  const words = args.length === 2 && /^(po|pods?)$/.test(args[0] ?? '') ? args.slice(1) : args;
  const name = words[0]?.replace(/^(po|pods?)\//, '');
  if (!name || words.length > 1) throw new KubectlError(`name one pod\n${USAGE.trimEnd()}`);
  if (flags.output !== '' && flags.output !== 'json') throw new KubectlError('the only output format is json');
  const namespace = flags.namespace || currentNamespace(cluster);
  const pod = cluster.store.get('Pod', name, namespace);
  if (!pod) throw new ApiError('NotFound', `pods "${name}" not found`);
  const key = objectKey(namespace, name);
  const decision = cluster.decisionFor(pod);
  if (flags.output === 'json') {
    const body = decision
      ? { ...decision, at: formatTime(decision.at) }
      : { nodes: [], note: withoutAttempt(pod, cluster) };
    return `${JSON.stringify({ pod: key, ...body }, undefined, 2)}\n`;
  }
  return `${key}: ${decision ? explain(decision) : withoutAttempt(pod, cluster)}\n`;
}

export const why: Program = async (argv, host) => {
  try {
    host.out(report(argv, host.cluster));
    return 0;
  } catch (error) {
    const failure = error instanceof FlagError ? new KubectlError(error.message) : error;
    if (!isFailure(failure)) throw failure;
    host.err(formatFailures([failure]));
    return 1;
  }
};
