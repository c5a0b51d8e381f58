// Which pod the kubelet evicts for memory, and what it says of it. The QoS class plays no part.
import { podRequests, resourceAmount } from '../api/pod-resources.ts';
import { priorityOf } from '../api/pods.ts';
import { formatQuantity } from '../api/quantity.ts';
import { isCritical } from './admission.ts';
import { cgroupOfRun, loadsOf } from './cgroups.ts';
import { memoryAt, totalMemory } from './load.ts';
import { allContainers, type Failure, type PodRun } from './runs.ts';
import { MEMORY_THRESHOLD } from './usage.ts';

/** The lowest goes first. A pod with no sandbox has no statistics, which puts it ahead of all. */
function rank(run: PodRun, now: number): [group: number, priority: number, headroom: number] {
  if (!run.hasSandbox) return [0, priorityOf(run.pod), 0];
  const headroom =
    resourceAmount(podRequests(run.pod.spec), 'memory') - totalMemory(loadsOf(cgroupOfRun(run, now)), now);
  return [headroom < 0 ? 1 : 2, priorityOf(run.pod), headroom];
}

interface Ranked {
  readonly run: PodRun;
  readonly rank: ReturnType<typeof rank>;
}

const compare = ({ rank: a }: Ranked, { rank: b }: Ranked): number => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

/** The pods that can be evicted: first those over their request, then by lowest priority, then the furthest over. */
export function evictionOrder(runs: readonly PodRun[], now: number): Ranked[] {
  return runs
    .filter((run) => run.isAdmitted && !run.isFinished && !run.isRemoved && !isCritical(run))
    .map((run) => ({ run, rank: rank(run, now) }))
    .sort(compare);
}

/** The pods that tie for first place. */
export function firstToEvict(runs: readonly PodRun[], now: number): PodRun[] {
  const ranked = evictionOrder(runs, now);
  const [first] = ranked;
  return ranked.filter((each) => first && compare(each, first) === 0).map(({ run }) => run);
}

/** The kernel counts memory in pages. */
function formatMemory(bytes: number): string {
  return formatQuantity({ nanos: BigInt(Math.floor(bytes / 4096) * 4096) * 1_000_000_000n, format: 'BinarySI' });
}

export function evictionFailure(run: PodRun, available: number, now: number): Failure {
  let message = `The node was low on resource: memory. Threshold quantity: ${formatMemory(MEMORY_THRESHOLD)}, available: ${formatMemory(Math.max(0, available))}. `;
  for (const { name, load } of cgroupOfRun(run, now).flatMap(({ containers }) => containers)) {
    const requests = allContainers(run.pod).find((each) => each.name === name)?.resources.requests;
    const used = memoryAt(load, now);
    if (used <= resourceAmount(requests, 'memory')) continue;
    message += `Container ${name} was using ${formatMemory(used)}, request is ${requests?.memory ?? 0}, has larger consumption of memory. `;
  }
  return { reason: 'Evicted', message, disruption: message };
}
