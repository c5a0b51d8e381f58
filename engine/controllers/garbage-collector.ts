import { compareStrings, keyOf, lookup, sameValue } from '../api/objects.ts';
import type { Kind, KubeObject, OwnerReference } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import { KINDS } from '../apiserver/kinds/index.ts';
import type { Change } from '../apiserver/store.ts';
import type { WorkQueue } from '../sim/simulation.ts';
import { nonEmpty, withMetadata, withoutOwners } from './common/metadata.ts';
import { syncQueue } from './common/sync-queue.ts';

const FOREGROUND = 'foregroundDeletion';
const ORPHAN = 'orphan';

function idOf(object: KubeObject): string {
  return `${object.kind} ${keyOf(object)}`;
}

function isFinalizing(object: KubeObject | undefined, finalizer: string): boolean {
  return Boolean(object?.metadata.deletionTimestamp && object.metadata.finalizers?.includes(finalizer));
}

/** Deletes objects whose owners are gone, and carries out foreground and orphaning deletions. */
export class GarbageCollector {
  readonly #context: Context;
  readonly #queue: WorkQueue;
  /** The ids of the objects that name each uid as an owner. */
  readonly #dependents = new Map<string, Set<string>>();

  constructor(context: Context) {
    const { sim, store } = context;
    this.#context = context;
    this.#queue = syncQueue(sim, 'garbage-collector', (id) => this.#sync(id));
    for (const kind of Object.keys(KINDS) as Kind[]) for (const object of store.all(kind).values()) this.#link(object);
    store.watchAll((change) => this.#onChange(change));
  }

  #onChange({ before, after, object }: Change): void {
    const owners = after?.metadata.ownerReferences;
    const formerOwners = before?.metadata.ownerReferences;
    if (owners !== formerOwners && !sameValue(formerOwners, owners)) {
      if (before) this.#unlink(before);
      if (after) this.#link(after);
      if (after && owners?.some((owner) => this.#stateOf(owner, after) !== 'solid')) {
        this.#queue.add(idOf(after));
      }
    }
    if (!after) this.#wakeDependents(object);
    else if (after.metadata.deletionTimestamp) this.#onDeleting(before, after);
  }

  #onDeleting(before: KubeObject | undefined, after: KubeObject): void {
    const begins = (finalizer: string): boolean => isFinalizing(after, finalizer) && !isFinalizing(before, finalizer);
    if (begins(FOREGROUND)) this.#wakeDependents(after);
    if (begins(FOREGROUND) || begins(ORPHAN)) this.#queue.add(idOf(after));
  }

  #wakeDependents(owner: KubeObject): void {
    if (this.#dependents.has(owner.metadata.uid)) for (const id of this.#dependentIds(owner)) this.#queue.add(id);
  }

  #link(dependent: KubeObject): void {
    const { ownerReferences } = dependent.metadata;
    if (!ownerReferences) return;
    for (const { uid } of ownerReferences) {
      this.#dependents.set(uid, (this.#dependents.get(uid) ?? new Set<string>()).add(idOf(dependent)));
    }
  }

  #unlink(dependent: KubeObject): void {
    for (const reference of dependent.metadata.ownerReferences ?? []) {
      const ids = this.#dependents.get(reference.uid);
      if (ids?.delete(idOf(dependent)) && ids.size === 0) this.#dependents.delete(reference.uid);
      const owner = this.#owner(reference, dependent);
      if (owner && isFinalizing(owner, FOREGROUND)) this.#queue.add(idOf(owner));
    }
  }

  #sync(id: string): void {
    const object = this.#find(id);
    if (!object) return;
    if (isFinalizing(object, ORPHAN)) {
      for (const dependent of this.#dependentsOf(object)) {
        this.#context.api.update(withoutOwners(dependent, ({ uid }) => uid === object.metadata.uid));
      }
      this.#removeFinalizer(id, ORPHAN);
    } else if (isFinalizing(object, FOREGROUND)) {
      if (!this.#isBlocked(object)) this.#removeFinalizer(id, FOREGROUND);
    } else if (!object.metadata.deletionTimestamp) {
      this.#collect(object);
    }
  }

  #collect(object: KubeObject): void {
    const { api } = this.#context;
    const owners = object.metadata.ownerReferences ?? [];
    const states = owners.map((owner) => this.#stateOf(owner, object));
    if (states.every((state) => state === 'solid')) return;
    const causes = owners.map(({ kind, name, uid }) => ({ type: 'ownerDeleted', after: { kind, name, uid } }) as const);
    if (states.includes('solid')) {
      api.update(withoutOwners(object, (owner) => this.#stateOf(owner, object) !== 'solid'));
    } else if (states.includes('waiting') && this.#dependents.has(object.metadata.uid)) {
      // Objects that own each other would wait for each other for ever.
      const mayBeCycle = this.#dependentsOf(object).some((dependent) => isFinalizing(dependent, FOREGROUND));
      const ownerReferences = owners.map((owner) => ({ ...owner, blockOwnerDeletion: false }));
      const unblocked = mayBeCycle ? api.update(withMetadata(object, { ownerReferences })) : object;
      api.delete(unblocked, { propagationPolicy: 'Foreground', causes });
    } else {
      const { finalizers = [] } = object.metadata;
      const otherwise = finalizers.includes(FOREGROUND) ? 'Foreground' : 'Background';
      api.delete(object, { propagationPolicy: finalizers.includes(ORPHAN) ? 'Orphan' : otherwise, causes });
    }
  }

  #stateOf(reference: OwnerReference, dependent: KubeObject): 'solid' | 'waiting' | 'gone' {
    const names = lookup(KINDS, reference.kind);
    // An owner that cannot be looked up is never taken for absent.
    if (names?.apiVersion !== reference.apiVersion || (names.namespaced && !dependent.metadata.namespace))
      return 'solid';
    const owner = this.#owner(reference, dependent);
    if (!owner) return 'gone';
    return isFinalizing(owner, FOREGROUND) ? 'waiting' : 'solid';
  }

  #owner({ kind, name, uid }: OwnerReference, dependent: KubeObject): KubeObject | undefined {
    const names = lookup(KINDS, kind);
    const namespace = names?.namespaced ? dependent.metadata.namespace : undefined;
    const owner = names && this.#context.store.get(kind as Kind, name, namespace);
    return owner?.metadata.uid === uid ? owner : undefined;
  }

  #isBlocked({ metadata: { uid } }: KubeObject): boolean {
    for (const id of this.#dependents.get(uid) ?? []) {
      const references = this.#find(id)?.metadata.ownerReferences;
      if (references?.some((owner) => owner.uid === uid && owner.blockOwnerDeletion)) return true;
    }
    return false;
  }

  #removeFinalizer(id: string, finalizer: string): void {
    const object = this.#find(id);
    const finalizers = nonEmpty(object?.metadata.finalizers?.filter((each) => each !== finalizer));
    if (object) this.#context.api.update(withMetadata(object, { finalizers }));
  }

  #dependentIds({ metadata }: KubeObject): string[] {
    return [...(this.#dependents.get(metadata.uid) ?? [])].sort(compareStrings);
  }

  #dependentsOf(owner: KubeObject): KubeObject[] {
    return this.#dependentIds(owner).flatMap((id) => this.#find(id) ?? []);
  }

  #find(id: string): KubeObject | undefined {
    const space = id.indexOf(' ');
    return this.#context.store.all(id.slice(0, space) as Kind).get(id.slice(space + 1));
  }
}
