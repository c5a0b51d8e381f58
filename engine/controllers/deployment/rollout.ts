import { findCondition } from '../../api/conditions.ts';
import { sameValue } from '../../api/objects.ts';
import type { Deployment, ReplicaSet } from '../../api/types/index.ts';
import { REVISION_ANNOTATION } from '../../api/well-known.ts';
import type { Context } from '../../apiserver/context.ts';
import { oldestFirst, withAnnotations } from '../common/metadata.ts';
import { isRefusal } from '../common/sync-queue.ts';
import { withProgress } from './conditions.ts';
import { nextNewSize, sizeAnnotations } from './replicas.ts';
import { asRevision, draftReplicaSet, newReplicaSetName, revisionOf, runsTemplateOf } from './revisions.ts';

const SOURCE = { component: 'deployment-controller' };

/** A Deployment and its ReplicaSets during one sync. Each write is reflected here at once. */
export class Rollout {
  /** With the status that is yet to be saved. */
  deployment: Deployment;
  /** The ReplicaSet of the present template, once there is one. */
  latest: ReplicaSet | undefined;
  /** The others, oldest first. */
  old: ReplicaSet[];
  readonly #context: Context;

  constructor(context: Context, deployment: Deployment, replicaSets: ReplicaSet[]) {
    this.#context = context;
    this.deployment = deployment;
    const sorted = replicaSets.toSorted(
      // Names break ties upstream, where two revisions are rarely made within a second. Here they often are.
      (a, b) =>
        (a.metadata.creationTimestamp === b.metadata.creationTimestamp && revisionOf(a) - revisionOf(b)) ||
        oldestFirst(a, b),
    );
    this.latest = sorted.find((replicaSet) => runsTemplateOf(deployment, replicaSet));
    this.old = sorted.filter((replicaSet) => replicaSet !== this.latest);
  }

  get all(): ReplicaSet[] {
    return this.latest ? [...this.old, this.latest] : this.old;
  }

  /** Brings the latest ReplicaSet's revision, annotations and minReadySeconds up to date. */
  refreshLatest(): void {
    if (!this.latest) return;
    const refreshed = asRevision(this.deployment, this.latest, this.#nextRevision());
    if (!sameValue(refreshed, this.latest)) this.latest = this.#context.api.update(refreshed);
    if (findCondition(this.deployment, 'Progressing')) return;
    this.#progress('True', 'FoundNewReplicaSet', `Found new replica set "${this.latest.metadata.name}"`);
  }

  createLatest(): ReplicaSet {
    const { api, store, events } = this.#context;
    while (store.get('ReplicaSet', newReplicaSetName(this.deployment), this.deployment.metadata.namespace)) {
      const { status } = this.deployment;
      this.deployment = { ...this.deployment, status: { ...status, collisionCount: (status.collisionCount ?? 0) + 1 } };
    }
    const name = newReplicaSetName(this.deployment);
    const size = nextNewSize(this.deployment, this.old, 0);
    try {
      this.latest = api.create(draftReplicaSet(this.deployment, this.#nextRevision(), size));
    } catch (error) {
      if (isRefusal(error)) {
        const [reason, message] = [
          'ReplicaSetCreateError',
          `Failed to create new replica set "${name}": ${error.message}`,
        ];
        this.#progress('False', reason, message);
        this.save();
        events.record(SOURCE, this.deployment, { type: 'Warning', reason, message });
      }
      throw error;
    }
    this.#announceScaling(name, 0, size);
    this.#progress('True', 'NewReplicaSetCreated', `Created new replica set "${name}"`);
    return this.latest;
  }

  /** Says whether the size changed. */
  scale(replicaSet: ReplicaSet, replicas: number): boolean {
    if (replicaSet.spec.replicas === replicas) return false;
    this.resize(replicaSet, replicas);
    return true;
  }

  /** Like `scale`, but records the Deployment's size on the ReplicaSet even if its own stays the same. */
  resize(replicaSet: ReplicaSet, replicas: number): void {
    const resized = { ...replicaSet, spec: { ...replicaSet.spec, replicas } };
    const stored = this.#context.api.update(withAnnotations(resized, sizeAnnotations(this.deployment)));
    if (replicaSet === this.latest) this.latest = stored;
    else this.old = this.old.map((each) => (each === replicaSet ? stored : each));
    this.#announceScaling(replicaSet.metadata.name, replicaSet.spec.replicas, replicas);
  }

  /** Deletes the empty ReplicaSets among those that are beyond the history limit. */
  pruneHistory(): void {
    const kept = this.old.filter(({ metadata }) => !metadata.deletionTimestamp);
    const excess = Math.max(0, kept.length - this.deployment.spec.revisionHistoryLimit);
    for (const replicaSet of kept.sort((a, b) => revisionOf(a) - revisionOf(b)).slice(0, excess)) {
      const { metadata, spec, status } = replicaSet;
      const isEmpty = spec.replicas === 0 && !status.replicas && status.observedGeneration === metadata.generation;
      if (isEmpty) this.#context.api.delete(replicaSet);
    }
  }

  /** The revision goes through the status subresource too, so that it does not count as a new generation. */
  save(): void {
    const revision = this.latest?.metadata.annotations?.[REVISION_ANNOTATION];
    const { deployment } = this;
    this.#context.api.updateStatus(
      revision ? withAnnotations(deployment, { [REVISION_ANNOTATION]: revision }) : deployment,
    );
  }

  #nextRevision(): number {
    return Math.max(0, ...this.old.map(revisionOf)) + 1;
  }

  #progress(status: 'True' | 'False', reason: string, message: string): void {
    this.deployment = withProgress(this.deployment, { status, reason, message }, this.#context.sim.now);
  }

  #announceScaling(name: string, from: number, to: number): void {
    if (from === to) return;
    const message = `Scaled ${to > from ? 'up' : 'down'} replica set ${name} from ${from} to ${to}`;
    this.#context.events.record(SOURCE, this.deployment, { type: 'Normal', reason: 'ScalingReplicaSet', message });
  }
}
