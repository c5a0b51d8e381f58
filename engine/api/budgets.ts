import { withCondition } from './conditions.ts';
import { matchesSelector } from './selectors.ts';
import { formatTime } from './time.ts';
import type { Condition, Pod, PodDisruptionBudget } from './types/index.ts';

type BudgetStatus = PodDisruptionBudget['status'];

export function budgetSelects({ metadata, spec }: PodDisruptionBudget, { metadata: pod }: Pod): boolean {
  return metadata.namespace === pod.namespace && matchesSelector(spec.selector, pod.labels);
}

/** The status with its DisruptionAllowed condition in step with its counts, or with the `failure` to count them. */
export function withDisruptionAllowed(status: BudgetStatus, now: number, failure?: string): BudgetStatus {
  const isAllowed = status.disruptionsAllowed > 0;
  const condition: Condition = {
    type: 'DisruptionAllowed',
    status: isAllowed ? 'True' : 'False',
    reason: failure ? 'SyncFailed' : isAllowed ? 'SufficientPods' : 'InsufficientPods',
    message: failure ?? '',
    observedGeneration: status.observedGeneration,
  };
  return { ...status, conditions: withCondition(status.conditions, condition, formatTime(now)) };
}
