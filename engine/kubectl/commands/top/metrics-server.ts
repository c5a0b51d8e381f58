// What a metrics-server would answer. It has no pod and no API objects here: `kubectl top` asks it directly.

import { keyOf } from '../../../api/objects.ts';
import { SECOND } from '../../../api/time.ts';
import type { Pod } from '../../../api/types/index.ts';
import type { Cluster } from '../../../cluster/cluster.ts';
import type { RuntimeContainer } from '../../../kubelet/index.ts';
import { containerUsage, nodeUsage, totalUsage, type Usage } from '../../../kubelet/usage.ts';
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

/** Only the presets with a container runtime have a metrics-server. */
export function requireMetrics({ machines }: Cluster): void {
  if (machines.runtime !== 'realistic') throw new KubectlError('Metrics API not available');
}

/** A node's running containers, or nothing if its kubelet does not answer. */
function scrape({ machines, store }: Cluster, node: string): RuntimeContainer[] | undefined {
  const machine = store.get('Node', node) && machines.get(node);
  if (!machine?.isKubeletRunning || !machine.isConnected) return undefined;
  return machines.containers(node).filter(({ isRunning }) => isRunning);
}

export function nodeMetrics(cluster: Cluster, name: string): Metrics | undefined {
  const running = scrape(cluster, name);
  return running && { name, usage: nodeUsage(running) };
}

/** Leaves out a pod that has no running container, or one that is too young to have been measured. */
export function podMetrics(cluster: Cluster, pods: readonly Pod[]): PodMetrics[] {
  const byPod = new Map<string, RuntimeContainer[]>();
  for (const node of new Set(pods.flatMap(({ spec }) => spec.nodeName ?? []))) {
    for (const container of scrape(cluster, node) ?? []) {
      byPod.set(keyOf(container.pod), [...(byPod.get(keyOf(container.pod)) ?? []), container]);
    }
  }
  const scrapedAt = cluster.sim.now - (cluster.sim.now % SCRAPE_PERIOD);
  return pods.flatMap((pod) => {
    const running = byPod.get(keyOf(pod));
    if (!running || running.some(({ createdAt }) => scrapedAt - createdAt < MIN_WINDOW)) return [];
    const containers = running.map((each) => ({ name: each.name, usage: containerUsage(each) }));
    const { name, namespace = '' } = pod.metadata;
    return { name, namespace, containers, usage: totalUsage(containers.map(({ usage }) => usage)) };
  });
}
