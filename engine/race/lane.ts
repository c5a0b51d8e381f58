// Plays a workload on one cluster, and writes down what happens.

import { milliValue, quantityValue } from '../api/quantity.ts';
import { SECOND } from '../api/time.ts';
import type { Draft, Pod } from '../api/types/index.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { USAGE_ANNOTATION } from '../kubelet/load.ts';
import { describeFault } from '../scheduler/decision.ts';
import { type Arrival, DURATION, WORKERS, type Workload } from './workloads.ts';

export const SAMPLE_INTERVAL = 10;
const NAMESPACE = 'default';

export type Resource = 'cpu' | 'memory';
/** True usage as a whole percentage of allocatable, at each sample. */
export type Trace = { readonly node: string } & Record<Resource, number[]>;

export interface Loss {
  readonly kind: 'evicted' | 'oom-killed' | 'never-ran';
  readonly node: string;
  readonly at: number;
}

export interface Life {
  readonly createdAt: number;
  node?: string;
  boundAt?: number;
  startedAt?: number;
}

export interface Log {
  readonly traces: readonly Trace[];
  readonly lives: readonly Life[];
  /** At most one of each kind for a pod. */
  readonly losses: readonly Loss[];
  /** The first fault in the scheduler's code. */
  readonly fault?: string;
}

function podOf(name: string, { requests, usage }: Arrival, schedulerName: string): Draft<'Pod'> {
  return {
    kind: 'Pod',
    metadata: { name, namespace: NAMESPACE, annotations: { [USAGE_ANNOTATION]: usage } },
    spec: { schedulerName, containers: [{ name: 'app', image: 'nginx', resources: { requests } }] },
  };
}

function lossOf({ metadata, status }: Pod, { startedAt }: Life): Loss['kind'] | undefined {
  if (startedAt === undefined) return undefined;
  // Nothing in a race deletes a pod but the taint of a lost node.
  if (metadata.deletionTimestamp || status.reason === 'Evicted') return 'evicted';
  const ends = status.containerStatuses?.flatMap(({ state, lastState }) => [state?.terminated, lastState?.terminated]);
  return ends?.some((end) => end?.reason === 'OOMKilled') ? 'oom-killed' : undefined;
}

function sample({ machines, store }: Cluster, trace: Trace): void {
  const { cpu, memory } = machines.usageOf(trace.node);
  const allocatable = store.get('Node', trace.node)?.status.allocatable;
  trace.cpu.push(Math.round((100 * cpu) / milliValue(allocatable?.cpu as string)));
  trace.memory.push(Math.round((100 * memory) / quantityValue(allocatable?.memory as string)));
}

export function play(cluster: Cluster, schedulerName: string, { arrivals, failure }: Workload): Log {
  const { sim, api, store, machines } = cluster;
  const start = sim.now;
  const traces = WORKERS.map((node): Trace => ({ node, cpu: [], memory: [] }));
  const lives = new Map<string, Life>();
  const losses = new Map<string, Loss>();
  let fault: string | undefined;

  store.watch('Pod', ({ object: pod }) => {
    const life = lives.get(pod.metadata.name);
    if (!life) return;
    const at = (sim.now - start) / SECOND;
    life.node = pod.spec.nodeName;
    if (life.node) life.boundAt ??= at;
    if (pod.status.phase === 'Running') life.startedAt ??= at;
    const kind = lossOf(pod, life);
    const key = `${pod.metadata.name} ${kind}`;
    if (kind && life.node && !losses.has(key)) losses.set(key, { kind, node: life.node, at });
    const failed = cluster.customSchedulers.decisionFor(pod)?.fault;
    if (failed) fault ??= describeFault(failed);
  });

  for (let second = 0; second <= DURATION; second++) {
    sim.advance(start + second * SECOND - sim.now);
    if (second % SAMPLE_INTERVAL === 0) for (const trace of traces) sample(cluster, trace);
    if (second === failure?.at) machines.setConnected(failure.node, false);
    for (const [index, arrival] of arrivals.entries()) {
      if (arrival.at !== second) continue;
      const name = `app-${index + 1}`;
      lives.set(name, { createdAt: second });
      api.create(podOf(name, arrival, schedulerName));
    }
  }
  for (const [name, { node, boundAt = 0, startedAt }] of lives) {
    if (node && startedAt === undefined) losses.set(`${name} never-ran`, { kind: 'never-ran', node, at: boundAt });
  }
  return { traces, lives: [...lives.values()], losses: [...losses.values()], fault };
}
