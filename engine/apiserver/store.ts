import { compareStrings, keyOf, objectKey } from '../api/objects.ts';
import type { Kind, KubeObject, ObjectOf, Pod } from '../api/types/index.ts';
import type { Simulation } from '../sim/simulation.ts';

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
  readonly #tables = new Map<Kind, Map<string, KubeObject>>();
  readonly #watchers = new Map<Kind | '*', Watcher[]>();

  constructor(sim: Simulation) {
    this.#sim = sim;
    this.podsOnNode = this.index('Pod', (pod) => (pod.spec.nodeName ? [pod.spec.nodeName] : []));
  }

  /** The objects of a kind by key, in order of creation. */
  all<K extends Kind>(kind: K): ReadonlyMap<string, ObjectOf<K>> {
    return this.#table(kind) as Map<string, ObjectOf<K>>;
  }

  get<K extends Kind>(kind: K, name: string, namespace?: string): ObjectOf<K> | undefined {
    return this.all(kind).get(objectKey(namespace, name));
  }

  /** In key order, as the API lists them; from every namespace unless one is given. */
  list<K extends Kind>(kind: K, namespace?: string): ObjectOf<K>[] {
    const table = this.all(kind);
    const keys = [...table.keys()];
    return this.#inKeyOrder(table, namespace ? keys.filter((key) => key.startsWith(`${namespace}/`)) : keys);
  }

  /** Returns a function that ends the watch. */
  watch<K extends Kind>(kind: K, watcher: Watcher<ObjectOf<K>>): () => void {
    return this.#addWatcher(kind, watcher as Watcher);
  }

  watchAll(watcher: Watcher): () => void {
    return this.#addWatcher('*', watcher);
  }

  /** Indexes a kind by the values that `valuesOf` gives, and keeps the index current. */
  index<K extends Kind>(kind: K, valuesOf: (object: ObjectOf<K>) => readonly string[]): Index<ObjectOf<K>> {
    const table = this.all(kind);
    const keysByValue = new Map<string, Set<string>>();
    const update = ({ key, before, after }: Omit<Change<ObjectOf<K>>, 'object'>): void => {
      const values = after ? valuesOf(after) : [];
      for (const value of before ? valuesOf(before) : []) {
        if (values.includes(value)) continue;
        const keys = keysByValue.get(value);
        if (keys?.delete(key) && keys.size === 0) keysByValue.delete(value);
      }
      for (const value of values)
        if (!keysByValue.get(value)?.add(key)) keysByValue.set(value, new Set<string>().add(key));
    };
    for (const [key, after] of table) update({ key, after });
    this.watch(kind, update);
    return (value) => {
      const keys = keysByValue.get(value);
      return keys ? this.#inKeyOrder(table, [...keys]) : [];
    };
  }

  put(after: KubeObject): void {
    if (Store.freezeObjects) deepFreeze(after);
    const table = this.#table(after.kind);
    const key = keyOf(after);
    const before = table.get(key);
    table.set(key, after);
    this.#notify({ key, before, after, object: after });
  }

  remove(before: KubeObject): void {
    const key = keyOf(before);
    this.#table(before.kind).delete(key);
    this.#notify({ key, before, after: undefined, object: before });
  }

  #table(kind: Kind): Map<string, KubeObject> {
    let table = this.#tables.get(kind);
    if (!table) {
      table = this.#sim.table(`objects/${kind}`);
      this.#tables.set(kind, table);
    }
    return table;
  }

  #inKeyOrder<T>(table: ReadonlyMap<string, T>, keys: string[]): T[] {
    return keys.sort(compareStrings).map((key) => table.get(key) as T);
  }

  #addWatcher(kind: Kind | '*', watcher: Watcher): () => void {
    this.#watchers.set(kind, [...(this.#watchers.get(kind) ?? []), watcher]);
    return () => this.#watchers.set(kind, this.#watchers.get(kind)?.filter((each) => each !== watcher) ?? []);
  }

  #notify(change: Change): void {
    for (const watcher of this.#watchers.get(change.object.kind) ?? []) watcher(change);
    for (const watcher of this.#watchers.get('*') ?? []) watcher(change);
  }
}
