import { controllerOf, controllerReference, keyOf, objectKey, sameValue } from '../../api/objects.ts';
import { isActive } from '../../api/pods.ts';
import { matchesSelector } from '../../api/selectors.ts';
import type { KubeObject, ObjectOf } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import type { Change, Index } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import type { Children } from './context.ts';
import { withMetadata, withoutOwners } from './metadata.ts';

export type WorkloadKind = 'ReplicaSet' | 'Deployment' | 'DaemonSet' | 'StatefulSet' | 'Job';
export type Workload = ObjectOf<WorkloadKind>;

function selects(owner: Workload, child: KubeObject): boolean {
  if (owner.kind === 'StatefulSet' && child.kind === 'Pod') {
    // Its pods are also named for it and an ordinal.
    if (/^(.*)-\d+$/.exec(child.metadata.name)?.[1] !== owner.metadata.name) return false;
  }
  return matchesSelector(owner.spec.selector, child.metadata.labels);
}

/** Adoption and release by label, for one kind of owner and one kind of child. */
export class Claims<K extends WorkloadKind, Child extends KubeObject> {
  readonly #context: Context;
  readonly #kind: WorkloadKind;
  readonly #children: Children<Child>;
  readonly #queue: WorkQueue;
  readonly #ownersIn: Index<Workload>;
  /** Owners that may have something to adopt or release. The others need not look at their children. */
  readonly #due: Map<string, true>;

  /** Adds an owner to `queue` whenever it has a claim to settle. */
  constructor(context: Context, kind: K, children: Children<Child>, queue: WorkQueue) {
    const { sim, store } = context;
    this.#context = context;
    this.#kind = kind;
    this.#children = children;
    this.#queue = queue;
    this.#due = sim.table(`controllers/claims/${kind}/${children.kind}`);
    this.#ownersIn = store.index(this.#kind, ({ metadata }) => [metadata.namespace ?? '']);
    store.watch(kind, ({ key, before, after }) => {
      if (!after) this.#due.delete(key);
      else if (!before) this.#wake(key);
    });
    store.watchFor(kind, children.kind, (change) => this.#onChild(change));
  }

  /** The child's controller, if that is of this kind and still exists. */
  ownerOf(child: KubeObject | undefined): ObjectOf<K> | undefined {
    const reference = child && controllerOf(child);
    if (reference?.kind !== this.#kind) return undefined;
    const owner = this.#context.store.all(this.#kind).get(objectKey(child?.metadata.namespace, reference.name));
    return owner?.metadata.uid === reference.uid ? (owner as ObjectOf<K>) : undefined;
  }

  /** Releases the children that no longer match the owner's selector, and adopts the orphans that do. */
  settle(owner: Workload): void {
    const key = keyOf(owner);
    if (!this.#due.has(key) || owner.metadata.deletionTimestamp) return;
    const { api } = this.#context;
    const { uid, namespace } = owner.metadata;
    // A ReplicaSet does not see pods that have finished.
    const isSeen = (child: KubeObject): boolean =>
      owner.kind !== 'ReplicaSet' || child.kind !== 'Pod' || isActive(child);
    for (const child of this.#children.of(owner)) {
      if (isSeen(child) && !selects(owner, child)) api.update(withoutOwners(child, (each) => each.uid === uid));
    }
    for (const orphan of this.#children.orphansIn(namespace)) {
      if (orphan.metadata.deletionTimestamp || !isSeen(orphan) || !selects(owner, orphan)) continue;
      const others = orphan.metadata.ownerReferences?.filter((each) => each.uid !== uid) ?? [];
      api.update(withMetadata(orphan, { ownerReferences: [...others, controllerReference(owner)] }));
    }
    this.#due.delete(key);
  }

  #onChild({ before, after }: Change): void {
    if (!after) return;
    const { labels, ownerReferences, namespace = '' } = after.metadata;
    const old = before?.metadata;
    if (old && sameValue(old.labels, labels) && sameValue(old.ownerReferences, ownerReferences)) return;
    if (controllerOf(after)) {
      const owner = this.ownerOf(after);
      if (owner && !selects(owner, after)) this.#wake(keyOf(owner));
    } else {
      for (const owner of this.#ownersIn(namespace)) if (selects(owner, after)) this.#wake(keyOf(owner));
    }
  }

  #wake(key: string): void {
    this.#due.set(key, true);
    this.#queue.add(key);
  }
}
