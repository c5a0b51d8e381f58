import { findCondition } from '../../api/conditions.ts';
import { controllerOf, keyOf, sameValue } from '../../api/objects.ts';
import { isActive } from '../../api/pods.ts';
import { formatTime } from '../../api/time.ts';
import type { Condition, Pod, ReplicaSet } from '../../api/types/index.ts';
import { type Cause, named } from '../../apiserver/departures/causes.ts';
import type { Change, Index } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { readySince } from '../common/availability.ts';
import { Churn } from '../common/churn.ts';
import { Claims } from '../common/claims.ts';
import type { WorkloadContext } from '../common/context.ts';
import { nonEmpty } from '../common/metadata.ts';
import { PodControl } from '../common/pod-control.ts';
import { attempt, syncQueue } from '../common/sync-queue.ts';
import { runsTemplateOf } from '../deployment/revisions.ts';
import { podsToDelete } from './deletion-order.ts';
import { Tally } from './tally.ts';

function countsTheSame(a: Pod, b: Pod): boolean {
  return (
    isActive(a) === isActive(b) &&
    readySince(a) === readySince(b) &&
    sameValue(a.metadata.labels, b.metadata.labels) &&
    sameValue(a.metadata.ownerReferences, b.metadata.ownerReferences)
  );
}

/** Keeps as many active pods as each ReplicaSet asks for. */
export class ReplicaSetController {
  readonly #context: WorkloadContext;
  readonly #queue: WorkQueue;
  readonly #claims: Claims<'ReplicaSet', Pod>;
  readonly #control: PodControl;
  readonly #churn: Churn;
  readonly #controlledBy: Index<ReplicaSet>;
  /** A cache: a missing tally is counted afresh. */
  readonly #tallies = new Map<string, Tally>();

  constructor(context: WorkloadContext) {
    const { sim, store } = context;
    this.#context = context;
    this.#queue = syncQueue(sim, 'replicaset', (key) => this.#sync(key));
    this.#claims = new Claims(context, 'ReplicaSet', context.pods, this.#queue);
    this.#control = new PodControl(context, { component: 'replicaset-controller' });
    this.#churn = new Churn(context, 'ReplicaSet', this.#queue);
    this.#controlledBy = store.index('ReplicaSet', (replicaSet) => [controllerOf(replicaSet)?.uid ?? '']);
    store.watch('ReplicaSet', ({ key, before, after }) => {
      if (!sameValue(before?.spec.template.metadata, after?.spec.template.metadata)) this.#tallies.delete(key);
      if (before?.metadata.generation !== after?.metadata.generation) this.#queue.add(key);
    });
    store.watchFor('ReplicaSet', 'Pod', (change) => this.#onPod(change));
  }

  #onPod({ before, after, object }: Change<Pod>): void {
    if (before && after && countsTheSame(before, after)) return;
    if (before) this.#count(before, -1);
    if (after) this.#count(after, 1);
    if (!before || !isActive(before) || (after && isActive(after))) return;
    const owner = this.#claims.ownerOf(object);
    if (owner) this.#churn.onLost(owner, object);
  }

  #count(pod: Pod, sign: 1 | -1): void {
    const owner = isActive(pod) && this.#claims.ownerOf(pod);
    if (!owner) return;
    const key = keyOf(owner);
    this.#tallies.get(key)?.count(pod, sign);
    this.#queue.add(key);
  }

  #sync(key: string): void {
    const { store, pods } = this.#context;
    const replicaSet = store.all('ReplicaSet').get(key);
    if (!replicaSet) return;
    this.#claims.settle(replicaSet);
    const tally = this.#tallies.get(key) ?? new Tally(replicaSet.spec.template.metadata.labels, pods.of(replicaSet));
    this.#tallies.set(key, tally);
    const missing = replicaSet.metadata.deletionTimestamp ? 0 : replicaSet.spec.replicas - tally.replicas;
    const refusal = attempt(() => {
      if (missing < 0) this.#scaleDown(replicaSet, -missing);
      if (missing > 0 && this.#churn.permits(replicaSet)) {
        for (let i = 0; i < missing; i++) this.#control.create(replicaSet);
      }
    });
    const reason = missing > 0 ? 'FailedCreate' : 'FailedDelete';
    this.#report(replicaSet, tally, refusal && { reason, message: refusal.message });
    if (refusal) throw refusal;
  }

  #scaleDown(replicaSet: ReplicaSet, count: number): void {
    const { sim, pods } = this.#context;
    const activePods = (owner: ReplicaSet): Pod[] => pods.of(owner).filter(isActive);
    const controller = controllerOf(replicaSet);
    const related = controller ? this.#controlledBy(controller.uid).flatMap(activePods) : [];
    const purpose = `scale-down/${keyOf(replicaSet)}/${replicaSet.metadata.generation}`;
    const cause = this.#whySurplus(replicaSet);
    for (const pod of podsToDelete(sim, activePods(replicaSet), related, count, purpose)) {
      this.#control.delete(replicaSet, pod, cause);
    }
  }

  #whySurplus(replicaSet: ReplicaSet): Cause {
    const { kind, name = '' } = controllerOf(replicaSet) ?? {};
    const owner =
      kind === 'Deployment' ? this.#context.store.get(kind, name, replicaSet.metadata.namespace) : undefined;
    if (owner && !owner.spec.paused && !runsTemplateOf(owner, replicaSet)) return { type: 'rollout', by: named(owner) };
    const scaled = owner ?? replicaSet;
    return { type: 'scaledDown', by: named(scaled), replicas: scaled.spec.replicas };
  }

  #report(replicaSet: ReplicaSet, tally: Tally, failure: { reason: string; message: string } | undefined): void {
    const { api, sim } = this.#context;
    const { available, nextAt } = tally.availability(replicaSet.spec.minReadySeconds, sim.now);
    const conditions: Condition[] = replicaSet.status.conditions?.filter(({ type }) => type !== 'ReplicaFailure') ?? [];
    if (failure) {
      // The condition keeps the first refusal's message for as long as refusals go on.
      const first = findCondition(replicaSet, 'ReplicaFailure');
      const lastTransitionTime = formatTime(sim.now);
      conditions.push(first ?? { type: 'ReplicaFailure', status: 'True', lastTransitionTime, ...failure });
    }
    const status = {
      replicas: tally.replicas,
      fullyLabeledReplicas: tally.fullyLabeled || undefined,
      readyReplicas: tally.ready || undefined,
      availableReplicas: available || undefined,
      observedGeneration: replicaSet.metadata.generation,
      conditions: nonEmpty(conditions),
    };
    api.updateStatus({ ...replicaSet, status });
    if (nextAt !== undefined) this.#queue.add(keyOf(replicaSet), nextAt - sim.now);
  }
}
