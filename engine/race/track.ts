// The cluster that a race starts from, and how each scheduler joins its own fork of it.
import { SECOND } from '../api/time.ts';
import type { ConfigMap, Node } from '../api/types/index.ts';
import {
  CPU_PERCENT_ANNOTATION,
  DEFAULT_SCHEDULER,
  MEMORY_PERCENT_ANNOTATION,
  REPORT_INTERVAL_ANNOTATION,
} from '../api/well-known.ts';
import { Cluster } from '../cluster/cluster.ts';
import { workerNode } from '../cluster/presets/built-ins.ts';
import { createCluster } from '../cluster/presets.ts';
import { LEAST_USAGE } from '../custom-scheduler/least-usage.ts';
import { schedulerManifest } from '../custom-scheduler/source.ts';
import { REPORT_INTERVAL, WORKERS, type Workload } from './workloads.ts';

export const RIVALS = ['least-usage', 'default', 'bin-packing'] as const;
export type Entrant = (typeof RIVALS)[number] | { readonly code: string };

const BIN_PACKING = `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
leaderElection: {leaderElect: false}
profiles:
- schedulerName: bin-packing
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy: {type: MostAllocated}
`;

/** Three idle workers, whose first report is made at second 0. The seed breaks ties and feeds `Math.random`. */
export function createTrack({ broken }: Workload, seed: number): Cluster {
  const cluster = new Cluster({ ...createCluster('kubeadm').snapshot(), seed });
  const { api, store, sim } = cluster;
  for (const name of WORKERS) if (!store.get('Node', name)) api.create(workerNode(name, 'c'));
  sim.advance(10 * SECOND);
  for (const name of WORKERS) {
    const node = store.get('Node', name) as Node;
    const report: Record<string, string> =
      name === broken?.node
        ? { [CPU_PERCENT_ANNOTATION]: broken.cpu, [MEMORY_PERCENT_ANNOTATION]: broken.memory }
        : { [REPORT_INTERVAL_ANNOTATION]: `${REPORT_INTERVAL}s` };
    const annotations = { ...node.metadata.annotations, ...report };
    api.update({ ...node, metadata: { ...node.metadata, annotations } });
  }
  sim.settle();
  return cluster;
}

/** Starts the entrant's scheduler, and returns the schedulerName that it answers to. */
export async function enter(cluster: Cluster, entrant: Entrant): Promise<string> {
  if (entrant === 'default') return DEFAULT_SCHEDULER;
  if (entrant === 'least-usage') return LEAST_USAGE;
  if (entrant === 'bin-packing') {
    // Outside the cluster, so that it takes no room from the workload.
    cluster.sim.processes.start(entrant, { program: 'kube-scheduler', args: [], config: BIN_PACKING });
    return entrant;
  }
  const name = 'my-scheduler';
  cluster.api.create(schedulerManifest(name, entrant.code) as ConfigMap);
  await cluster.customSchedulers.load();
  return name;
}
