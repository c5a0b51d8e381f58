import { budgetSelects, withDisruptionAllowed } from '../api/budgets.ts';
import { isActive, isReady, withPodCondition } from '../api/pods.ts';
import { formatTime } from '../api/time.ts';
import type { Condition, Pod, PodDisruptionBudget } from '../api/types/index.ts';
import { ApiError } from './errors.ts';
import type { ApiServer, DeleteOptions } from './server.ts';

/** How many evictions may wait for the disruption controller to confirm them. */
const MAX_DISRUPTED_PODS = 2000;

const EVICTING: Condition = {
  type: 'DisruptionTarget',
  status: 'True',
  reason: 'EvictionByEvictionAPI',
  message: 'Eviction API: evicting',
  observedGeneration: undefined,
};

/** The budget that must pay for the pod's eviction, if any must. */
function budgetToCharge({ store }: ApiServer, pod: Pod): PodDisruptionBudget | undefined {
  // A pod that has not started, has finished or is already leaving serves nobody.
  if (!isActive(pod) || pod.status.phase === 'Pending') return undefined;
  const [budget, another] = [...store.all('PodDisruptionBudget').values()].filter((each) => budgetSelects(each, pod));
  if (another) {
    const message = 'This pod has more than one PodDisruptionBudget, which the eviction subresource does not support.';
    throw new ApiError('Unknown', message);
  }
  if (!budget || isReady(pod)) return budget;
  const { currentHealthy, desiredHealthy } = budget.status;
  const isHealthy = desiredHealthy > 0 && currentHealthy >= desiredHealthy;
  return isHealthy || budget.spec.unhealthyPodEvictionPolicy === 'AlwaysAllow' ? undefined : budget;
}

/** The budget less one disruption. Naming the pod stops the controller from counting it before it is deleted. */
function charge(budget: PodDisruptionBudget, pod: Pod, now: number): PodDisruptionBudget {
  const { name, generation = 0 } = budget.metadata;
  const { observedGeneration = 0, disruptionsAllowed, disruptedPods = {} } = budget.status;
  const forbid = (problem: string): ApiError =>
    new ApiError('Forbidden', `poddisruptionbudget.policy "${name}" is forbidden: ${problem}`);
  if (observedGeneration < generation || disruptionsAllowed <= 0) {
    throw new ApiError('TooManyRequests', "Cannot evict pod as it would violate the pod's disruption budget.");
  }
  if (Object.keys(disruptedPods).length > MAX_DISRUPTED_PODS) {
    throw forbid('DisruptedPods map too big - too many evictions not confirmed by PDB controller');
  }
  const status = {
    ...budget.status,
    disruptionsAllowed: disruptionsAllowed - 1,
    disruptedPods: { ...disruptedPods, [pod.metadata.name]: formatTime(now) },
  };
  return { ...budget, status: withDisruptionAllowed(status, now) };
}

/** Deletes a stored pod, if its disruption budget allows. It trusts the budget's status, and counts no pods itself. */
export function evictPod(api: ApiServer, pod: Pod, now: number, options: DeleteOptions): void {
  const budget = budgetToCharge(api, pod);
  if (budget) api.updateStatus(charge(budget, pod, now), options);
  api.delete(api.updateStatus(withPodCondition(pod, EVICTING, now), options), options);
}
