import { findCondition } from '../../api/conditions.ts';
import { isActive, withPodCondition } from '../../api/pods.ts';
import { MINUTE, parseTime } from '../../api/time.ts';
import type { Pod } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import { syncQueue } from '../common/sync-queue.ts';

const STALE_AFTER = 2 * MINUTE;

function staleAt(pod: Pod): number | undefined {
  const condition = isActive(pod) ? findCondition(pod, 'DisruptionTarget') : undefined;
  // A kubelet may take as long as it likes to finish what it began.
  if (condition?.status !== 'True' || condition.reason === 'TerminationByKubelet') return undefined;
  return condition.lastTransitionTime ? parseTime(condition.lastTransitionTime) + STALE_AFTER : 0;
}

/** Takes back the DisruptionTarget condition of a pod that was marked and then never deleted. */
export function startStaleConditionCleanup({ sim, api, store }: Context): void {
  const queue = syncQueue(sim, 'disruption/stale-conditions', (key) => {
    const pod = store.all('Pod').get(key);
    const at = pod && staleAt(pod);
    if (!pod || at === undefined) return;
    if (at > sim.now) queue.setAt(key, at);
    else api.updateStatus(withPodCondition(pod, { type: 'DisruptionTarget', status: 'False' }, sim.now));
  });
  store.watch('Pod', ({ key, before, after }) => {
    const at = after && staleAt(after);
    if (at !== undefined) queue.setAt(key, at);
    else if (before && staleAt(before) !== undefined) queue.cancel(key);
  });
}
