import { budgetSelects } from '#engine/api/budgets.ts';
import type { IntOrString } from '#engine/api/types/index.ts';
import { isHealthy } from '#engine/controllers/disruption/tally.ts';
import type { Inspection } from '../kit/index.ts';

export interface Budget {
  readonly minAvailable?: IntOrString;
  readonly healthy: number;
  readonly desired: number;
  readonly allowed: number;
  /** The pods that it selects, the healthy ones first. */
  readonly pods: readonly { readonly uid: string; readonly isHealthy: boolean }[];
}

/** The budget's figures, as the disruption controller last wrote them. */
export function inspect({ cluster: { store } }: Inspection): Budget | undefined {
  const budget = store.get('PodDisruptionBudget', 'web', 'default');
  if (!budget) return undefined;
  const pods = store
    .list('Pod')
    .filter((pod) => budgetSelects(budget, pod) && !pod.metadata.deletionTimestamp)
    .map((pod) => ({ uid: pod.metadata.uid, isHealthy: isHealthy(pod) }))
    .sort((a, b) => Number(b.isHealthy) - Number(a.isHealthy));
  const { currentHealthy: healthy, desiredHealthy: desired, disruptionsAllowed: allowed } = budget.status;
  return { minAvailable: budget.spec.minAvailable, healthy, desired, allowed, pods };
}
