import type { PodView } from '../worker/view.ts';

/** What `kubectl scale` is given for this pod's workload, if it can be scaled. */
export function workloadOf({ owner, labels }: PodView): string | undefined {
  if (owner?.kind !== 'ReplicaSet' && owner?.kind !== 'StatefulSet') return undefined;
  const hash = `-${labels['pod-template-hash']}`;
  if (owner.name.endsWith(hash)) return `deployment/${owner.name.slice(0, -hash.length)}`;
  return `${owner.kind.toLowerCase()}/${owner.name}`;
}
