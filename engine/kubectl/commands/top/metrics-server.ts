// What a metrics-server would answer. It has no pod and no API objects here: `kubectl top` asks it directly, and its
// last two scrapes are worked out then from each node's history.

import { keyOf } from '../../../api/objects.ts';
import { SECOND } from '../../../api/time.ts';
import type { Pod } from '../../../api/types/index.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import { loadsOf, type PodCgroup } from '../../../kubelet/cgroups.ts';
import { spikeEdges } from '../../../kubelet/load.ts';
import { containerMemory, type Epoch, totalUsage, type Usage } from '../../../kubelet/usage.ts';
import { KubectlError } from '../../errors.ts';

/** The `--metric-resolution` of its standard manifest. */
const SCRAPE_PERIOD = 15 * SECOND;
/** CPU is a rate, so a container must have run this long before a scrape. */
const MIN_WINDOW = 10 * SECOND;

export interface Metrics {
  readonly name: string;
  readonly usage: Usage;
}

export interface PodMetrics extends Metrics {
  readonly namespace: string;
  readonly containers: readonly Metrics[];
}

interface Scrape {
  readonly at: number;
  readonly pods: readonly PodCgroup[];
  /** Whether the one before it was answered too. */
  readonly hasPrevious: boolean;
  /** The millicore-milliseconds used since that one, by `lifeOf`. */
  readonly cpuTime: ReadonlyMap<string, number>;
}

/** Only the presets with a container runtime have a metrics-server. */
export function requireMetrics({ machines }: Cluster): void {
  if (machines.runtime !== 'realistic') throw new KubectlError('Metrics API not available');
}

function lifeOf({ runId }: PodCgroup, { name, startedAt }: PodCgroup['containers'][number]): string {
  return `${runId}/${name}/${startedAt}`;
}

function cpuTimeBetween({ machines: { meter } }: Cluster, node: string, from: number, to: number): Map<string, number> {
  const used = new Map<string, number>();
  const epochs = meter.history(node);
  for (const [index, { since, pods }] of epochs.entries()) {
    const [start, end] = [Math.max(since, from), Math.min(epochs[index + 1]?.since ?? to, to)];
    if (start >= end) continue;
    const edges = new Set([start, ...loadsOf(pods).flatMap((load) => spikeEdges(load, start, end))]);
    const times = [...edges].sort((a, b) => a - b);
    for (const [step, time] of times.entries()) {
      const length = (times[step + 1] ?? end) - time;
      const shares = meter.cpuShares(node, pods, time + length / 2);
      for (const pod of pods) {
        for (const container of pod.containers) {
          const life = lifeOf(pod, container);
          used.set(life, (used.get(life) ?? 0) + (shares.get(container) ?? 0) * length);
        }
      }
    }
  }
  return used;
}

/** Nothing if the node's kubelet did not answer it. */
function lastScrape(cluster: Cluster, node: string): Scrape | undefined {
  const { sim, store, machines } = cluster;
  const at = sim.now - (sim.now % SCRAPE_PERIOD);
  const epochs = machines.meter.history(node);
  const epochAt = (time: number): Epoch | undefined => epochs.filter(({ since }) => since < time).at(-1);
  const epoch = epochAt(at);
  if (!epoch?.isReachable || !store.get('Node', node)) return undefined;
  const hasPrevious = epochAt(at - SCRAPE_PERIOD)?.isReachable ?? false;
  return { at, pods: epoch.pods, hasPrevious, cpuTime: cpuTimeBetween(cluster, node, at - SCRAPE_PERIOD, at) };
}

export function nodeMetrics(cluster: Cluster, name: string): Metrics | undefined {
  const scrape = lastScrape(cluster, name);
  if (!scrape?.hasPrevious) return undefined;
  const system = cluster.machines.meter.system(name);
  const cpuTime = [...scrape.cpuTime.values()].reduce((sum, time) => sum + time, 0);
  const containers = scrape.pods.flatMap((pod) => pod.containers);
  const memory = containers.reduce((sum, each) => sum + containerMemory(each, scrape.at), system.memory);
  return { name, usage: { cpu: Math.round(system.cpu + cpuTime / SCRAPE_PERIOD), memory } };
}

/** Leaves out a pod that had no running container at the last scrape, or one too young to have a rate. */
export function podMetrics(cluster: Cluster, pods: readonly Pod[]): PodMetrics[] {
  const measured = new Map<string, Metrics[]>();
  for (const node of new Set(pods.flatMap(({ spec }) => spec.nodeName ?? []))) {
    const scrape = lastScrape(cluster, node);
    if (!scrape) continue;
    const hasRate = (age: number): boolean => (age < SCRAPE_PERIOD ? age >= MIN_WINDOW : scrape.hasPrevious);
    for (const pod of scrape.pods) {
      if (!pod.containers.every(({ startedAt }) => hasRate(scrape.at - startedAt))) continue;
      const containers = pod.containers.map((each) => {
        const window = Math.min(SCRAPE_PERIOD, scrape.at - each.startedAt);
        const cpu = Math.round((scrape.cpuTime.get(lifeOf(pod, each)) ?? 0) / window);
        return { name: each.name, usage: { cpu, memory: containerMemory(each, scrape.at) } };
      });
      measured.set(pod.key, containers);
    }
  }
  return pods.flatMap((pod) => {
    const containers = measured.get(keyOf(pod));
    if (!containers) return [];
    const { name, namespace = '' } = pod.metadata;
    return { name, namespace, containers, usage: totalUsage(containers.map(({ usage }) => usage)) };
  });
}
