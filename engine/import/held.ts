import type { Pod } from '../api/types/index.ts';
import type { Cluster } from '../cluster/cluster.ts';

/** By uid, the imported Pending pods that were kept from the scheduler, with what the real one said. */
export function heldPods({ sim }: Cluster): Map<string, string> {
  return sim.table('import/held-pods');
}

/** What the real scheduler said of a pod, perhaps nothing, if ours is still kept from it. */
export function heldBecause(cluster: Cluster, pod: Pod): string | undefined {
  return cluster.decisionFor(pod) ? undefined : heldPods(cluster).get(pod.metadata.uid);
}
