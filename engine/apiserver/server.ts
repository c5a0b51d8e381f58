// CONTRACT SKELETON: the public signatures are fixed; the bodies are a first cut.
import { klona } from 'klona/json';
import { keyOf, sameValue } from '../api/objects.ts';
import { isTerminal, withPodCondition } from '../api/pods.ts';
import { formatTime, SECOND } from '../api/time.ts';
import type { Draft, Kind, KubeObject, ObjectOf, Pod } from '../api/types/index.ts';
import { API_PROGRAMS } from '../sim/processes.ts';
import { NAME_ALPHABET, randomString, randomUid } from '../sim/random.ts';
import type { Simulation } from '../sim/simulation.ts';
import { ApiError } from './errors.ts';
import { KINDS } from './kinds/index.ts';
import { Store } from './store.ts';

export interface WriteOptions {
  /** Runs the whole path except the commit. */
  readonly dryRun?: boolean;
  /** Receives each warning that the real server would send. */
  readonly warn?: (message: string) => void;
}

export interface DeleteOptions extends WriteOptions {
  readonly gracePeriodSeconds?: number;
  readonly propagationPolicy?: 'Background' | 'Foreground' | 'Orphan';
}

/** The one write path. Every refusal is an `ApiError`, and changes nothing. */
export class ApiServer {
  readonly store: Store;
  readonly #sim: Simulation;
  readonly #counters: Map<string, number>;

  constructor(sim: Simulation) {
    this.#sim = sim;
    this.store = new Store(sim);
    this.#counters = sim.table('apiserver/counters');
  }

  get isUp(): boolean {
    return this.#sim.processes.areRunning(API_PROGRAMS);
  }

  /** A namespaced draft must name its namespace. The draft is not changed. */
  create<K extends Kind>(draft: Draft<K>, options: WriteOptions = {}): ObjectOf<K> {
    const object = { apiVersion: KINDS[draft.kind].apiVersion, ...klona(draft) } as unknown as KubeObject;
    const { metadata } = object;
    const { seed, now } = this.#sim;
    const prefix = metadata.generateName;
    metadata.name ??= prefix + randomString(seed, `${prefix}${this.#next(`name/${prefix}`)}`, 5, NAME_ALPHABET);
    metadata.uid = randomUid(seed, `${keyOf(object)}/${this.#next('uid')}`);
    metadata.creationTimestamp = formatTime(now);
    metadata.generation = 1;
    if (object.kind === 'Pod') {
      object.status = { phase: 'Pending' };
      object.spec.schedulerName ??= 'default-scheduler';
      for (const container of object.spec.containers) container.resources ??= {};
    } else if ('spec' in object) Object.assign(object, { status: ('status' in object && object.status) || {} });
    if (this.store.all(object.kind).has(keyOf(object))) throw new ApiError('AlreadyExists', 'already exists');
    return this.#commit(object, options) as ObjectOf<K>;
  }

  /** Replaces all but the status. A stale `resourceVersion` is a conflict; no change is no write. */
  update<T extends KubeObject>(object: T, options: WriteOptions = {}): T {
    const old = this.#stored(object);
    const next = klona(object);
    if ('spec' in old && 'spec' in next && !sameValue(old.spec, next.spec))
      next.metadata.generation = (old.metadata.generation ?? 0) + 1;
    return sameValue(old, next) ? old : this.#commit(next, options);
  }

  /** Replaces the status of the stored object, whatever `object`'s resourceVersion. No change is no write. */
  updateStatus<T extends Extract<KubeObject, { status: object }>>(object: T, options: WriteOptions = {}): T {
    const old = this.#stored(object);
    return sameValue(old.status, object.status) ? old : this.#commit({ ...old, status: object.status }, options);
  }

  /** Removes the object, or marks it if it has a grace period or finalizers to wait for. */
  delete(object: KubeObject, options: DeleteOptions = {}): void {
    const old = this.#stored(object);
    const graceful = old.kind === 'Pod' && old.spec.nodeName && !isTerminal(old);
    const grace = graceful ? (options.gracePeriodSeconds ?? old.spec.terminationGracePeriodSeconds ?? 30) : 0;
    if (grace === 0) this.store.remove(old);
    else if (!old.metadata.deletionTimestamp) {
      const deletionTimestamp = formatTime(this.#sim.now + grace * SECOND);
      this.#commit(
        { ...old, metadata: { ...old.metadata, deletionTimestamp, deletionGracePeriodSeconds: grace } },
        options,
      );
    }
  }

  /** The pods/binding subresource. */
  bind(pod: Pod, nodeName: string, options: WriteOptions = {}): Pod {
    const old = this.#stored(pod);
    const bound = { ...old, spec: { ...old.spec, nodeName } };
    const condition = { type: 'PodScheduled', status: 'True', observedGeneration: undefined } as const;
    return this.#commit(withPodCondition(bound, condition, this.#sim.now), options);
  }

  #stored<T extends KubeObject>(object: T): T {
    const stored = this.store.all(object.kind).get(keyOf(object));
    if (!stored) throw new ApiError('NotFound', `${KINDS[object.kind].plural} "${object.metadata.name}" not found`);
    return stored as T;
  }

  #next(counter: string): number {
    const value = (this.#counters.get(counter) ?? 0) + 1;
    this.#counters.set(counter, value);
    return value;
  }

  #commit<T extends KubeObject>(object: T, { dryRun }: WriteOptions): T {
    if (dryRun) return object;
    const next = {
      ...object,
      metadata: { ...object.metadata, resourceVersion: String(this.#next('resourceVersion')) },
    };
    this.store.put(next);
    return next;
  }
}
