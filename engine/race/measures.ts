import { type Log, type Loss, type Resource, SAMPLE_INTERVAL } from './lane.ts';
import { DURATION, type Workload } from './workloads.ts';

export interface Measures {
  /** The busiest worker's percentage less the idlest's, averaged over time. A failed worker is left out. */
  readonly gap: Readonly<Record<Resource, number>>;
  /** Mean seconds from creation to Running. A pod that never runs waits until the race ends. */
  readonly wait: number;
  readonly neverRan: number;
  /** Pods that ran, and were evicted by a kubelet, or from a lost node. */
  readonly evicted: number;
  /** Pods that were OOM killed at least once. */
  readonly oomKilled: number;
  /** Workers that were given a pod. */
  readonly nodesUsed: number;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function meanGap({ traces }: Log, { failure }: Workload, resource: Resource): number {
  const gaps = Array.from({ length: DURATION / SAMPLE_INTERVAL + 1 }, (_, index) => {
    const working = traces.filter(({ node }) => node !== failure?.node || index * SAMPLE_INTERVAL < failure.at);
    const values = working.map((trace) => trace[resource][index] as number);
    return Math.max(...values) - Math.min(...values);
  });
  return Math.round(mean(gaps));
}

export function measure(log: Log, workload: Workload): Measures {
  const { lives, losses } = log;
  const count = (kind: Loss['kind']): number => losses.filter((loss) => loss.kind === kind).length;
  return {
    gap: { cpu: meanGap(log, workload, 'cpu'), memory: meanGap(log, workload, 'memory') },
    wait: Math.round(mean(lives.map(({ createdAt, startedAt = DURATION }) => startedAt - createdAt))),
    neverRan: lives.filter(({ startedAt }) => startedAt === undefined).length,
    evicted: count('evicted'),
    oomKilled: count('oom-killed'),
    nodesUsed: new Set(lives.flatMap(({ node }) => node ?? [])).size,
  };
}
