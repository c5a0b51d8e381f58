import { findCondition } from '../../api/conditions.ts';
import { MINUTE, parseTime, SECOND } from '../../api/time.ts';
import type { Pod } from '../../api/types/index.ts';

const FIRST_DELAY = 10 * SECOND;
const LONGEST_DELAY = 10 * MINUTE;

/** A Job's failed pods since its last success. */
export interface FailureStreak {
  readonly failures: number;
  readonly lastAt: number;
}

/** The best evidence that there is of when a pod ended. */
function finishedAt(pod: Pod): number {
  const ends = pod.status.containerStatuses?.map(({ state }) => state.terminated?.finishedAt) ?? [];
  if (ends.length > 0 && ends.every((end) => typeof end === 'string')) return Math.max(...ends.map(parseTime));
  const ready = findCondition(pod, 'Ready');
  if (ready?.status === 'False' && ready.lastTransitionTime) return parseTime(ready.lastTransitionTime);
  const { deletionTimestamp, deletionGracePeriodSeconds = 0, creationTimestamp } = pod.metadata;
  if (deletionTimestamp) return parseTime(deletionTimestamp) - deletionGracePeriodSeconds * SECOND;
  return parseTime(creationTimestamp);
}

/** The streak after these pods ended. A success ends it. */
export function extendStreak(
  streak: FailureStreak | undefined,
  succeeded: readonly Pod[],
  failed: readonly Pod[],
): FailureStreak | undefined {
  const lastSuccess = Math.max(...succeeded.map(finishedAt));
  const since = failed.map(finishedAt).filter((at) => at > lastSuccess);
  const earlier = succeeded.length > 0 ? undefined : streak;
  if (since.length === 0) return earlier;
  return { failures: (earlier?.failures ?? 0) + since.length, lastAt: Math.max(...since) };
}

/** When the Job may create pods again. */
export function retryAt(streak: FailureStreak | undefined): number {
  return streak ? streak.lastAt + Math.min(FIRST_DELAY * 2 ** (streak.failures - 1), LONGEST_DELAY) : 0;
}
