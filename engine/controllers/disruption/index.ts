import { budgetSelects, withDisruptionAllowed } from '../../api/budgets.ts';
import { compareStrings, keyOf } from '../../api/objects.ts';
import { MINUTE, parseTime } from '../../api/time.ts';
import type { KubeObject, LabelSelector, Pod, PodDisruptionBudget, Time } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import type { Change, Index } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { syncQueue } from '../common/sync-queue.ts';
import { expectedCounts, needsScale } from './expected.ts';
import { startStaleConditionCleanup } from './stale-conditions.ts';
import { isHealthy, Tally } from './tally.ts';

/** How long after its eviction was granted a pod is still expected to be deleted. */
const DELETION_TIMEOUT = 2 * MINUTE;

/** As the Go type prints itself. */
function showSelector({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}): string {
  const labels = Object.keys(matchLabels)
    .sort(compareStrings)
    .map((key) => `${key}: ${matchLabels[key]},`);
  const expressions = matchExpressions.map(
    ({ key, operator, values = [] }) =>
      `LabelSelectorRequirement{Key:${key},Operator:${operator},Values:[${values.join(' ')}],},`,
  );
  return `&LabelSelector{MatchLabels:map[string]string{${labels.join('')}},MatchExpressions:[]LabelSelectorRequirement{${expressions.join('')}},}`;
}

/** Keeps each PodDisruptionBudget's status, which is all that eviction and preemption read of it. */
export class DisruptionController {
  readonly #context: Context;
  readonly #queue: WorkQueue;
  /** Pods to warn that they have several budgets. */
  readonly #overlaps: WorkQueue;
  readonly #budgetsIn: Index<PodDisruptionBudget>;
  /** A cache: a missing tally is counted afresh. */
  readonly #tallies = new Map<string, Tally>();

  constructor(context: Context) {
    const { sim, store } = context;
    this.#context = context;
    this.#queue = syncQueue(sim, 'disruption', (key) => this.#sync(key));
    this.#overlaps = syncQueue(sim, 'disruption/overlaps', (key) => this.#warnOfOverlap(key));
    this.#budgetsIn = store.index('PodDisruptionBudget', ({ metadata }) => [metadata.namespace ?? '']);
    store.watch('PodDisruptionBudget', ({ key, before, after }) => {
      if (before?.metadata.generation !== after?.metadata.generation) this.#tallies.delete(key);
      this.#queue.add(key);
    });
    store.watchFor('PodDisruptionBudget', 'Pod', (change) => this.#onPod(change));
    startStaleConditionCleanup(context);
  }

  /** As upstream, a budget is not woken by a pod that is relabelled out of it, nor by a change of scale alone. */
  #onPod({ key, before, after, object }: Change<Pod>): void {
    let matches = 0;
    for (const budget of this.#budgetsIn(object.metadata.namespace ?? '')) {
      const tally = this.#tallies.get(keyOf(budget));
      if (before && budgetSelects(budget, before)) tally?.count(before, -1);
      if (!budgetSelects(budget, object)) continue;
      if (after) tally?.count(after, 1);
      this.#queue.add(keyOf(budget));
      matches++;
    }
    if (matches > 1) this.#overlaps.add(key);
  }

  #warnOfOverlap(key: string): void {
    const pod = this.#context.store.all('Pod').get(key);
    if (!pod) return;
    const { namespace = '', name } = pod.metadata;
    const [first, second] = this.#budgetsIn(namespace).filter((budget) => budgetSelects(budget, pod));
    if (!first || !second) return;
    const message = `Pod "${namespace}"/"${name}" matches multiple PodDisruptionBudgets.  Chose "${first.metadata.name}" arbitrarily.`;
    this.#record(pod, 'Warning', 'MultiplePodDisruptionBudgets', message);
  }

  #sync(key: string): void {
    const { api, sim, store } = this.#context;
    const budget = store.all('PodDisruptionBudget').get(key);
    if (!budget) return;
    const tally =
      this.#tallies.get(key) ?? new Tally([...store.all('Pod').values()].filter((pod) => budgetSelects(budget, pod)));
    this.#tallies.set(key, tally);
    if (tally.pods === 0) this.#record(budget, 'Normal', 'NoPods', 'No matching pods found');

    const counts = expectedCounts(store, budget, tally);
    if ('failure' in counts) {
      const message = `Failed to calculate the number of expected pods: ${counts.failure}`;
      this.#record(budget, 'Warning', 'CalculateExpectedPodCountFailed', message);
      const closed = { ...budget.status, disruptionsAllowed: 0 };
      api.updateStatus({ ...budget, status: withDisruptionAllowed(closed, sim.now, counts.failure) });
      return;
    }
    if (tally.unmanaged > 0 && needsScale(budget)) {
      const message =
        `Pods selected by this PodDisruptionBudget (selector: ${showSelector(budget.spec.selector)}) were found to be unmanaged. ` +
        'As a result, the status of the PDB cannot be calculated correctly, which may result in undefined behavior. ' +
        'To account for these pods please set ".spec.minAvailable" field of the PDB to an integer value.';
      this.#record(budget, 'Warning', 'UnmanagedPods', message);
    }

    const awaited = this.#awaitedDeletions(budget);
    const currentHealthy = tally.healthy - awaited.filter(([pod]) => isHealthy(pod)).length;
    const disruptedPods = Object.fromEntries(awaited.map(([pod, time]) => [pod.metadata.name, time]));
    const status = {
      observedGeneration: budget.metadata.generation,
      disruptedPods: awaited.length > 0 ? disruptedPods : undefined,
      disruptionsAllowed: counts.expectedPods > 0 ? Math.max(0, currentHealthy - counts.desiredHealthy) : 0,
      currentHealthy,
      ...counts,
      conditions: budget.status.conditions,
    };
    api.updateStatus({ ...budget, status: withDisruptionAllowed(status, sim.now) });
  }

  /** The pods whose eviction was granted and whose deletion has yet to begin. The budget wakes when one is overdue. */
  #awaitedDeletions(budget: PodDisruptionBudget): [Pod, Time][] {
    const { sim, store } = this.#context;
    const { namespace } = budget.metadata;
    return Object.entries(budget.status.disruptedPods ?? {}).flatMap(([name, time]): [Pod, Time][] => {
      const pod = store.get('Pod', name, namespace);
      if (!pod || pod.metadata.deletionTimestamp || !budgetSelects(budget, pod)) return [];
      const remaining = parseTime(time) + DELETION_TIMEOUT - sim.now;
      if (remaining > 0) {
        this.#queue.add(keyOf(budget), remaining);
        return [[pod, time]];
      }
      // Upstream prints the namespace where the budget's name belongs.
      const message = `Pod was expected by PDB ${namespace}/${namespace} to be deleted but it wasn't`;
      this.#record(pod, 'Warning', 'NotDeleted', message);
      return [];
    });
  }

  #record(object: KubeObject, type: 'Normal' | 'Warning', reason: string, message: string): void {
    this.#context.events.record({ component: 'controllermanager' }, object, { type, reason, message });
  }
}
