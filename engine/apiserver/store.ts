import { compareStrings, keyOf, objectKey } from '../api/objects.ts';
import type { Kind, KubeObject, ObjectOf, Pod } from '../api/types/index.ts';
import type { Simulation } from '../sim/simulation.ts';
import { KeyIndex } from './key-index.ts';

/** One committed write. `before` is absent for a creation and `after` for a removal. */
export interface Change<T extends KubeObject = KubeObject> {
  readonly key: string;
  readonly before?: T;
  readonly after?: T;
  /** The object as it is now, or as it last was. */
  readonly object: T;
}

/** Runs inside the write. It updates indexes and adds work to queues, and never writes. */
export type Watcher<T extends KubeObject = KubeObject> = (change: Change<T>) => void;

/** Looks objects up by a derived value, in key order. */
export type Index<T extends KubeObject> = (value: string) => T[];

interface Watch {
  readonly watcher: Watcher;
  /** The watcher is skipped while this table is empty. */
  readonly onBehalfOf: ReadonlyMap<string, KubeObject> | undefined;
}

/** The objects of one kind, and all that follows them. */
interface Shelf {
  readonly table: Map<string, KubeObject>;
  readonly indexes: KeyIndex<KubeObject>[];
  watches: readonly Watch[];
}

function deepFreeze(value: unknown): void {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const field of Object.values(Object.freeze(value))) deepFreeze(field);
}

/** The stored objects, which are immutable. Anyone reads here; only the API server commits. */
export class Store {
  /** Tests turn this on, so that changing a stored object throws. It is too slow to leave on. */
  static freezeObjects = false;

  readonly podsOnNode: Index<Pod>;
  readonly #sim: Simulation;
  readonly #shelves = new Map<Kind, Shelf>();
  readonly #watchersOfAll: Watcher[] = [];

  constructor(sim: Simulation) {
    this.#sim = sim;
    this.podsOnNode = this.index('Pod', (pod) => (pod.spec.nodeName ? [pod.spec.nodeName] : []));
  }

  /** The objects of a kind by key, in order of creation. */
  all<K extends Kind>(kind: K): ReadonlyMap<string, ObjectOf<K>> {
    return this.#shelf(kind).table as Map<string, ObjectOf<K>>;
  }

  get<K extends Kind>(kind: K, name: string, namespace?: string): ObjectOf<K> | undefined {
    return this.all(kind).get(objectKey(namespace, name));
  }

  /** In key order, as the API lists them; from every namespace unless one is given. */
  list<K extends Kind>(kind: K, namespace?: string): ObjectOf<K>[] {
    const table = this.all(kind);
    const keys = [...table.keys()];
    const prefix = `${namespace}/`;
    return this.#inKeyOrder(table, namespace ? keys.filter((key) => key.startsWith(prefix)) : keys);
  }

  /** Returns a function that ends the watch. */
  watch<K extends Kind>(kind: K, watcher: Watcher<ObjectOf<K>>): () => void {
    return this.#addWatch(kind, { watcher: watcher as Watcher, onBehalfOf: undefined });
  }

  /** Watches `kind` only while an object of `ownerKind` exists, so that a controller with no work costs nothing. */
  watchFor<K extends Kind>(ownerKind: Kind, kind: K, watcher: Watcher<ObjectOf<K>>): void {
    this.#addWatch(kind, { watcher: watcher as Watcher, onBehalfOf: this.all(ownerKind) });
  }

  /** Every kind but Events, which upstream's garbage collector and quota controller ignore too. */
  watchAll(watcher: Watcher): void {
    this.#watchersOfAll.push(watcher);
  }

  /**
   * Indexes a kind by the values that `valuesOf` gives, which must depend on the object alone. The index is built
   * when it is first needed, and kept current from then on.
   */
  index<K extends Kind>(kind: K, valuesOf: (object: ObjectOf<K>) => readonly string[]): Index<ObjectOf<K>> {
    const table = this.all(kind);
    let index: KeyIndex<KubeObject> | undefined;
    return (value) => {
      if (table.size === 0) return [];
      index ??= this.#buildIndex(kind, valuesOf as (object: KubeObject) => readonly string[]);
      return this.#inKeyOrder(table, index.keysOf(value));
    };
  }

  put(after: KubeObject): void {
    if (Store.freezeObjects) deepFreeze(after);
    const shelf = this.#shelf(after.kind);
    const key = keyOf(after);
    const before = shelf.table.get(key);
    shelf.table.set(key, after);
    this.#notify(shelf, { key, before, after, object: after });
  }

  remove(before: KubeObject, key = keyOf(before)): void {
    const shelf = this.#shelf(before.kind);
    shelf.table.delete(key);
    this.#notify(shelf, { key, before, after: undefined, object: before });
  }

  #shelf(kind: Kind): Shelf {
    let shelf = this.#shelves.get(kind);
    if (!shelf) {
      shelf = { table: this.#sim.table(`objects/${kind}`), indexes: [], watches: [] };
      this.#shelves.set(kind, shelf);
    }
    return shelf;
  }

  #buildIndex(kind: Kind, valuesOf: (object: KubeObject) => readonly string[]): KeyIndex<KubeObject> {
    const { table, indexes } = this.#shelf(kind);
    const index = new KeyIndex(valuesOf);
    for (const [key, object] of table) index.update(key, undefined, object);
    indexes.push(index);
    return index;
  }

  #inKeyOrder<T>(table: ReadonlyMap<string, T>, keys: string[]): T[] {
    if (keys.length > 1) keys.sort(compareStrings);
    return keys.map((key) => table.get(key) as T);
  }

  #addWatch(kind: Kind, watch: Watch): () => void {
    const shelf = this.#shelf(kind);
    shelf.watches = [...shelf.watches, watch];
    return () => {
      shelf.watches = shelf.watches.filter((each) => each !== watch);
    };
  }

  #notify({ indexes, watches }: Shelf, change: Change): void {
    for (const index of indexes) index.update(change.key, change.before, change.after);
    for (const { watcher, onBehalfOf } of watches) if (!onBehalfOf || onBehalfOf.size > 0) watcher(change);
    if (change.object.kind !== 'Event') for (const watcher of this.#watchersOfAll) watcher(change);
  }
}
