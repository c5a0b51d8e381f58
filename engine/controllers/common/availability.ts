import { findCondition } from '../../api/conditions.ts';
import { parseTime, SECOND } from '../../api/time.ts';
import type { IntOrString, Pod, Time } from '../../api/types/index.ts';

/** When the pod last became ready, if it is ready now. */
export function readySince(pod: Pod): Time | undefined {
  const ready = findCondition(pod, 'Ready');
  return ready?.status === 'True' ? (ready.lastTransitionTime ?? pod.metadata.creationTimestamp) : undefined;
}

/** When a pod that has been ready since `since` counts as available. */
export function availableAt(since: Time | undefined, minReadySeconds = 0): number {
  if (since === undefined) return Number.POSITIVE_INFINITY;
  return minReadySeconds === 0 ? 0 : parseTime(since) + minReadySeconds * SECOND;
}

/** A count, or a percentage of `total`. */
export function scaledValue(value: IntOrString | undefined, total: number, round: (value: number) => number): number {
  return typeof value === 'string' ? round((Number.parseInt(value, 10) * total) / 100) : (value ?? 0);
}
