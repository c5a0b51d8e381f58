import { controllerOf, keyOf } from '../../api/objects.ts';
import { isTerminal } from '../../api/pods.ts';
import type { Pod, ReplicaSet } from '../../api/types/index.ts';
import type { Change } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { Claims } from '../common/claims.ts';
import { type Children, indexChildren, type WorkloadContext } from '../common/context.ts';
import { syncQueue } from '../common/sync-queue.ts';
import {
  isComplete,
  stuckAt,
  withCounts,
  withPauseCondition,
  withReplicaFailure,
  withRolloutProgress,
} from './conditions.ts';
import { Rollout } from './rollout.ts';
import { isScaling, recreate, rescale, rollingUpdate } from './strategies.ts';

/** Gives each template of a Deployment a ReplicaSet, and moves the replicas to the latest. */
export class DeploymentController {
  readonly #context: WorkloadContext;
  readonly #queue: WorkQueue;
  readonly #departures: WorkQueue;
  readonly #replicaSets: Children<ReplicaSet>;
  readonly #claims: Claims<'Deployment', ReplicaSet>;

  constructor(context: WorkloadContext) {
    const { sim, store } = context;
    this.#context = context;
    this.#queue = syncQueue(sim, 'deployment', (key) => this.#sync(key));
    this.#departures = syncQueue(sim, 'deployment/departures', (key) => this.#wakeIfEmpty(key));
    this.#replicaSets = indexChildren(store, 'ReplicaSet');
    this.#claims = new Claims(context, 'Deployment', this.#replicaSets, this.#queue);
    store.watch('Deployment', ({ key }) => this.#queue.add(key));
    store.watch('ReplicaSet', ({ before, after }) => {
      for (const owner of [this.#claims.ownerOf(before), this.#claims.ownerOf(after)]) {
        if (owner) this.#queue.add(keyOf(owner));
      }
    });
    store.watchFor('Deployment', 'Pod', (change) => this.#onPod(change));
  }

  /** Recreate waits for terminating pods, which no ReplicaSet's status counts. */
  #onPod({ after, object }: Change<Pod>): void {
    const controller = (!after || isTerminal(after)) && controllerOf(object);
    if (!controller) return;
    const replicaSet = this.#context.store.get('ReplicaSet', controller.name, object.metadata.namespace);
    const deployment = this.#claims.ownerOf(replicaSet);
    if (deployment?.spec.strategy.type === 'Recreate') this.#departures.add(keyOf(deployment));
  }

  /** Upstream wakes only when no pod at all is left, so a new one that is already there stalls the rollout. */
  #wakeIfEmpty(key: string): void {
    const { store, pods } = this.#context;
    const deployment = store.all('Deployment').get(key);
    if (deployment && this.#replicaSets.of(deployment).every((replicaSet) => pods.of(replicaSet).every(isTerminal)))
      this.#queue.add(key);
  }

  #sync(key: string): void {
    const { sim, store, pods } = this.#context;
    const stored = store.all('Deployment').get(key);
    if (!stored) return;
    this.#claims.settle(stored);
    const rollout = new Rollout(this.#context, withPauseCondition(stored, sim.now), this.#replicaSets.of(stored));
    rollout.refreshLatest();

    const { paused, strategy } = stored.spec;
    const isRolling = !stored.metadata.deletionTimestamp && !paused && !isScaling(rollout);
    if (isRolling) {
      if (strategy.type === 'Recreate') recreate(rollout, pods);
      else rollingUpdate(rollout);
    } else if (!stored.metadata.deletionTimestamp) {
      rescale(rollout);
    }

    const { all, latest, old } = rollout;
    rollout.deployment = withCounts(rollout.deployment, all, latest, sim.now);
    if (isRolling) {
      const judged = withRolloutProgress(rollout.deployment, stored.status, latest, sim.now);
      rollout.deployment = withReplicaFailure(judged, latest ? [latest, ...old] : old, sim.now);
      const deadline = stuckAt(rollout.deployment);
      if (deadline !== undefined) this.#queue.add(key, deadline - sim.now);
    }
    if (paused || isComplete(rollout.deployment)) rollout.pruneHistory();
    rollout.save();
  }
}
