import { diagnose } from '#engine/explain/pending.ts';
import type { Diagnosis } from '#engine/explain/types.ts';
import type { Inspection } from '../kit/index.ts';
import { POD_KEY } from './columns.ts';

export type Faults = Diagnosis['nodes'];

/** All that keeps the pod off each node, whether or not the scheduler got far enough to say so. */
export function inspect({ cluster }: Inspection): Faults {
  const pod = cluster.store.all('Pod').get(POD_KEY);
  if (!pod) return [];
  // A bound pod would be found to be in its own way.
  return diagnose(cluster, pod).nodes.map((node) =>
    node.name === pod.spec.nodeName ? { ...node, obstacles: [] } : node,
  );
}
