import { keyOf, objectKey, sameValue } from '../api/objects.ts';
import { formatTime } from '../api/time.ts';
import type { Draft, Event, Kind, KubeObject, Namespace, ObjectOf, Pod } from '../api/types/index.ts';
import { SYSTEM_PRIORITIES } from '../api/well-known.ts';
import { API_PROGRAMS } from '../sim/processes.ts';
import { NAME_ALPHABET, randomString, randomUid } from '../sim/random.ts';
import type { Simulation } from '../sim/simulation.ts';
import { enabledPlugins } from './admission/index.ts';
import type { AdmissionPlugin } from './admission/plugin.ts';
import { boundPod } from './binding.ts';
import { isFinalized, markDeleted, type PropagationPolicy } from './deletion.ts';
import type { DatedCause } from './departures/causes.ts';
import { Departures } from './departures/index.ts';
import { ApiError, alreadyExists, conflict, forbidden, invalid, notFound } from './errors.ts';
import { evictPod } from './eviction.ts';
import { applyDefaults } from './kinds/defaults.ts';
import { KINDS } from './kinds/index.ts';
import { prepare } from './kinds/prepare.ts';
import { validate } from './kinds/validate.ts';
import { warnings } from './kinds/warnings.ts';
import { enforceLimits } from './limits.ts';
import type { WriteRequest } from './request.ts';
import { Store } from './store.ts';
import { TemplateCache } from './template-cache.ts';

export interface WriteOptions {
  /** Runs the whole path except the commit. */
  readonly dryRun?: boolean;
  /** Receives each warning that the real server would send. */
  readonly warn?: (message: string) => void;
}

export interface DeleteOptions extends WriteOptions {
  readonly gracePeriodSeconds?: number;
  readonly propagationPolicy?: PropagationPolicy;
  /** Why, for the record that `why` reads. */
  readonly causes?: readonly DatedCause[];
}

/** With its five random characters, a generated name fits in a DNS label. */
const MAX_PREFIX_LENGTH = 58;

/** A new object does not inherit these from the one that its manifest was saved from. */
const SERVER_METADATA = ['resourceVersion', 'generation', 'deletionTimestamp', 'deletionGracePeriodSeconds'] as const;

const UID_COUNTERS = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, `uid/${kind}`]));

/**
 * The one write path. Every refusal is an `ApiError`, and changes no object, with upstream's one exception: a quota is
 * charged before the name is found to be taken.
 */
export class ApiServer {
  readonly store: Store;
  readonly departures: Departures;
  readonly #sim: Simulation;
  readonly #counters: Map<string, number>;
  readonly #templates = new TemplateCache();
  #plugins: readonly AdmissionPlugin[] = [];
  #isUp = false;

  constructor(sim: Simulation) {
    this.#sim = sim;
    this.store = new Store(sim);
    this.departures = new Departures(sim, this.store);
    this.#counters = sim.table('apiserver/counters');
    const configure = (): void => {
      this.#isUp = sim.processes.areRunning(API_PROGRAMS);
      this.#plugins = enabledPlugins(sim.processes);
    };
    configure();
    sim.processes.onChange(configure);
  }

  get isUp(): boolean {
    return this.#isUp;
  }

  /** A namespaced draft must name its namespace. The draft is not changed. */
  create<K extends Kind>(draft: Draft<K>, options: WriteOptions = {}): ObjectOf<K> {
    this.#requireUp();
    const given = draft as Draft<Kind>;
    // Only a Node is created with the status that it came with.
    const object: KubeObject =
      given.kind === 'Pod'
        ? this.#templates.defaultPod(given)
        : applyDefaults(given.kind === 'Node' ? given : ({ ...given, status: undefined } as Draft<Kind>));
    // Upstream keeps the QoS class of a pod saved with `get -o yaml`, even if its resources have since been edited.
    if (object.kind === 'Pod' && given.kind === 'Pod' && given.status?.qosClass) {
      object.status = { ...object.status, qosClass: given.status.qosClass };
    }
    try {
      return this.createDefaulted(object, options) as ObjectOf<K>;
    } catch (error) {
      const isRefusal = error instanceof ApiError && (error.reason === 'Forbidden' || error.reason === 'Invalid');
      // Nobody can ask about a bare pod whose name was still to be generated.
      const isKnown = given.metadata?.name || given.metadata?.ownerReferences;
      if (isRefusal && isKnown && given.kind === 'Pod' && !options.dryRun)
        this.departures.refused(object.metadata, error.message);
      throw error;
    }
  }

  /** The rest of `create`, for an object that a component built with every default. Takes over it and its metadata. */
  createDefaulted(object: KubeObject, options: WriteOptions = {}): KubeObject {
    this.#requireUp();
    const { kind, metadata } = object;
    const request = { object, sim: this.#sim, store: this.store };
    const uidCounter = UID_COUNTERS[kind] as string;
    const uid = this.#peek(uidCounter);
    if (!KINDS[kind].namespaced && 'namespace' in metadata) delete metadata.namespace;
    for (const field of SERVER_METADATA) if (field in metadata) delete metadata[field];
    metadata.uid = randomUid(this.#sim.seed, `${kind}/${uid}`);
    metadata.creationTimestamp = formatTime(this.#sim.now);
    for (const plugin of this.#plugins) plugin.admit?.(request);
    if (object.kind === 'Pod') this.#templates.shareSpec(object);
    const nameCounter = metadata.name ? undefined : this.#generateName(object);
    this.#check(request, options);
    const existing = this.store.all(kind).get(keyOf(object));
    if (existing) throw alreadyExists(existing);
    if (!options.dryRun) {
      this.#counters.set(uidCounter, uid);
      if (nameCounter) this.#counters.set(...nameCounter);
    }
    return this.#commit(object, options);
  }

  /** Replaces all but the status. A stale `resourceVersion` is a conflict; no change is no write. */
  update<T extends KubeObject>(object: T, options: WriteOptions = {}): T {
    return this.#update(object, options);
  }

  /** The pods/resize subresource: takes the containers' resources and resize policies, and ignores other changes. */
  resize(pod: Pod, options: WriteOptions = {}): Pod {
    return this.#update(pod, options, 'resize');
  }

  #update<T extends KubeObject>(object: T, options: WriteOptions, subresource?: 'resize'): T {
    const old: KubeObject = this.#stored(object);
    const { resourceVersion, uid, creationTimestamp, generation, deletionTimestamp, deletionGracePeriodSeconds } =
      old.metadata;
    if ((object.metadata.resourceVersion || resourceVersion) !== resourceVersion) {
      throw conflict(
        old,
        'the object has been modified; please apply your changes to the latest version and try again',
      );
    }
    const owned = { resourceVersion, uid, creationTimestamp, generation };
    const metadata = Object.assign({ deletionGracePeriodSeconds }, object.metadata, owned);
    if (deletionTimestamp) metadata.deletionTimestamp = deletionTimestamp;
    const status = 'status' in old ? old.status : undefined;
    const next: KubeObject = applyDefaults({ ...object, metadata, status } as Draft<Kind>, old);
    const request = { object: next, old, subresource, sim: this.#sim, store: this.store };
    for (const plugin of this.#plugins) plugin.admit?.(request);
    // Watchers tell that a spec is unchanged by its identity.
    if ('spec' in old && 'spec' in next && sameValue(old.spec, next.spec)) next.spec = old.spec;
    this.#check(request, options);
    return (sameValue(old, next) ? old : this.#commit(next, options)) as T;
  }

  /** Replaces the status of the stored object, whatever `object`'s resourceVersion. No change is no write. */
  updateStatus<T extends Extract<KubeObject, { status: object }>>(object: T, options: WriteOptions = {}): T {
    const old = this.#stored(object);
    // A Deployment's status carries its annotations, so that recording a revision is not a new generation.
    const { annotations } = (old.kind === 'Deployment' ? object : old).metadata;
    const metadata = sameValue(annotations, old.metadata.annotations) ? old.metadata : { ...old.metadata, annotations };
    if (metadata === old.metadata && sameValue(old.status, object.status)) return old;
    return this.#rewrite({ ...old, metadata, status: object.status }, options);
  }

  /**
   * Stores a fresh copy of an object that a component has just read, and changed in a way that needs no default,
   * admission, validation or new generation. For the writes that every node or pod takes.
   */
  amend<T extends KubeObject>(changed: T): T {
    this.#requireUp();
    return this.#rewrite(changed, {});
  }

  /** Removes the object, or marks it if it has a grace period or finalizers to wait for. */
  delete(object: KubeObject, options: DeleteOptions = {}): void {
    const old = this.#stored(object);
    for (const plugin of this.#plugins) plugin.admitDeletion?.(old);
    if (old.kind === 'PriorityClass' && SYSTEM_PRIORITIES.has(old.metadata.name)) {
      throw forbidden(old, 'this is a system priority class and cannot be deleted');
    }
    const marked = markDeleted(old, options, this.#sim.now);
    if (sameValue(old.metadata, marked.metadata)) return;
    if (!options.dryRun) this.departures.deleting(old, options.causes);
    this.#commit(marked, options);
  }

  /** The pods/binding subresource. The node need not exist, nor have room. */
  bind(pod: Pod, nodeName: string, options: WriteOptions = {}): Pod {
    return this.#rewrite(boundPod(this.#stored(pod), nodeName, this.#sim.now), options);
  }

  /** The pods/eviction subresource: a deletion that disruption budgets may refuse. */
  evict(pod: Pod, options: DeleteOptions = {}): void {
    evictPod(this, this.#stored(pod), this.#sim.now, { causes: [{ type: 'evicted' }], ...options });
  }

  /** The namespaces/finalize subresource: the namespace controller says that it has emptied the namespace. */
  finalizeNamespace(namespace: Namespace, options: WriteOptions = {}): void {
    const old = this.#stored(namespace);
    const finalizers = old.spec.finalizers?.filter((name) => name !== 'kubernetes');
    if (finalizers?.length === old.spec.finalizers?.length) return;
    this.#rewrite({ ...old, spec: finalizers?.length ? { finalizers } : {} }, options);
  }

  /** Stores an Event that the recorder built whole. They are too many to default and validate as well. */
  putEvent(event: Event): void {
    this.#requireUp();
    this.#commit(event, {});
  }

  #requireUp(): void {
    if (!this.#isUp) throw new ApiError('Unreachable', 'the API server is not running');
  }

  #stored<T extends KubeObject>(object: T): T {
    this.#requireUp();
    const { name, namespace, uid } = object.metadata;
    const stored = this.store.get(object.kind, name, KINDS[object.kind].namespaced ? namespace : undefined);
    if (!stored) throw notFound(object.kind, name);
    if (uid && uid !== stored.metadata.uid) {
      const uids = `UID in precondition: ${uid}, UID in object meta: ${stored.metadata.uid}`;
      const place = `Key: /registry/${KINDS[object.kind].plural}/${keyOf(stored)}, ResourceVersion: 0`;
      const cause = `AdditionalErrorMsg: Precondition failed: ${uids}`;
      throw conflict(stored, `StorageError: invalid object, Code: 4, ${place}, ${cause}`);
    }
    return stored as T;
  }

  /** Returns the counter to save if the object is stored. Counting by prefix keeps other owners' names as they were. */
  #generateName({ kind, metadata }: KubeObject): [counter: string, value: number] | undefined {
    const prefix = metadata.generateName?.slice(0, MAX_PREFIX_LENGTH);
    if (!prefix) return undefined;
    const counter = `name/${objectKey(metadata.namespace, prefix)}`;
    for (let count = this.#peek(counter); ; count++) {
      metadata.name = prefix + randomString(this.#sim.seed, `${prefix}${count}`, 5, NAME_ALPHABET);
      if (!this.store.get(kind, metadata.name, metadata.namespace)) return [counter, count];
    }
  }

  #check(request: WriteRequest, { warn, dryRun }: WriteOptions): void {
    const { object, old, subresource } = request;
    prepare(request);
    const errors = validate(object, old, subresource);
    if (errors.length > 0) throw invalid(object, errors);
    if (warn && !subresource) for (const message of warnings(object, old)) warn(message);
    for (const plugin of this.#plugins) plugin.validate?.(request);
    enforceLimits(request);
    for (const plugin of this.#plugins) {
      const quotas = plugin.charge?.(request);
      if (quotas && !dryRun) for (const quota of quotas) this.updateStatus(quota);
    }
  }

  #peek(counter: string): number {
    return (this.#counters.get(counter) ?? 0) + 1;
  }

  /** Commits a fresh copy of a stored object, whose metadata is still the stored one's. */
  #rewrite<T extends KubeObject>(object: T, options: WriteOptions): T {
    object.metadata = { ...object.metadata };
    return this.#commit(object, options);
  }

  /** Takes over `object` and its metadata, which nothing else may hold. */
  #commit<T extends KubeObject>(object: T, { dryRun }: WriteOptions): T {
    if (dryRun) return object;
    const version = this.#peek('resourceVersion');
    this.#counters.set('resourceVersion', version);
    object.metadata.resourceVersion = String(version);
    if (isFinalized(object)) this.store.remove(this.#stored(object));
    else this.store.put(object);
    return object;
  }
}
