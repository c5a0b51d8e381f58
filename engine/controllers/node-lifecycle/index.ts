import type { Node } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import { syncQueue } from '../common/sync-queue.ts';
import { NodeMonitor } from './monitor.ts';
import { conditionTaints, setManagedTaints } from './taints.ts';

/** Labels that still have a deprecated twin, which is kept equal to them. */
const TWINNED_LABELS = [
  { key: 'kubernetes.io/os', twin: 'beta.kubernetes.io/os' },
  { key: 'kubernetes.io/arch', twin: 'beta.kubernetes.io/arch' },
];

function withTwinLabels(node: Node): Node {
  const { labels = {} } = node.metadata;
  const stale = TWINNED_LABELS.filter(({ key, twin }) => labels[key] !== undefined && labels[key] !== labels[twin]);
  if (stale.length === 0) return node;
  const twinned = Object.assign({}, labels);
  for (const { key, twin } of stale) twinned[twin] = labels[key] as string;
  return { ...node, metadata: { ...node.metadata, labels: twinned } };
}

/** Turns a node's conditions into taints: NoSchedule ones at once, NoExecute ones at the monitor's pace. */
export function startNodeLifecycle(context: Context): void {
  const { sim, store } = context;
  const queue = syncQueue(sim, 'node-lifecycle', (name) => {
    const node = store.get('Node', name);
    if (!node) return;
    const labelled = withTwinLabels(node);
    // A change of taints saves the labels with it.
    const tainted = setManagedTaints(context, labelled, 'NoSchedule', conditionTaints(node));
    if (tainted === labelled && labelled !== node) context.api.update(labelled);
  });
  store.watch('Node', ({ key, after }) => after && queue.add(key));
  new NodeMonitor(context);
}
