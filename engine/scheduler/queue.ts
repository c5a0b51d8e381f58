import { MINUTE, SECOND } from '../api/time.ts';
import { Heap } from '../sim/heap.ts';
import { API_PROGRAMS } from '../sim/processes.ts';
import type { Simulation, WorkQueue } from '../sim/simulation.ts';
import type { PluginName } from './decision.ts';
import type { Profile } from './profile.ts';

interface Entry {
  readonly key: string;
  /**
   * `active` pods are tried by priority. `backoff` pods failed a moment ago, and are tried when no active pod
   * is left. `waiting` pods are not tried until something changes, or their timer fires.
   */
  readonly state: 'active' | 'backoff' | 'waiting';
  readonly priority: number;
  /** When it joined the queue, or last failed. */
  readonly order: number;
  readonly attempts: number;
  readonly backoffEnds: number;
  /** The plugins that turned it down last time. */
  readonly rejectedBy: readonly PluginName[];
}

/** A pod is retried after this long even if nothing seemed to change. The check runs twice a minute. */
const MAX_WAIT = 5 * MINUTE;
const WAIT_CHECK_PERIOD = 30 * SECOND;
/** With no more pods than this in the queue, retries are cheap enough never to be put off. */
const CROWD = 20;

function goesFirst(a: Entry, b: Entry): boolean {
  if (a.state !== b.state) return a.state === 'active';
  if (a.state === 'backoff' && a.backoffEnds !== b.backoffEnds) return a.backoffEnds < b.backoffEnds;
  return a.priority !== b.priority ? a.priority > b.priority : a.order < b.order;
}

function toSecond(time: number): number {
  return time - (time % SECOND);
}

/** The pods that the scheduler has yet to place. */
export class SchedulingQueue {
  readonly #sim: Simulation;
  readonly #entries: Map<string, Entry>;
  readonly #counters: Map<string, number>;
  /** Holds replaced entries too, which `next` drops. */
  readonly #ready = new Heap(goesFirst);
  readonly #waitingFor = new Map<PluginName, Set<string>>();
  readonly #timers: WorkQueue;
  readonly #onReady: () => void;
  #deferred?: Set<string>;

  constructor(sim: Simulation, onReady: () => void) {
    this.#sim = sim;
    this.#entries = sim.table('scheduler/queue');
    this.#counters = sim.table('scheduler/counters');
    this.#timers = sim.queue('scheduler/retry', (key) => this.retry(key), API_PROGRAMS);
    this.#onReady = onReady;
    for (const entry of this.#entries.values()) this.#index(entry);
  }

  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  add(key: string, priority: number): void {
    this.#put({
      key,
      state: 'active',
      priority,
      order: this.#nextOrder(),
      attempts: 0,
      backoffEnds: 0,
      rejectedBy: [],
    });
  }

  remove(key: string): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    this.#unindex(entry);
    this.#entries.delete(key);
  }

  /** The pod to try now. It stays in the queue until it is removed or has failed. */
  next(): Pick<Entry, 'key' | 'attempts'> | undefined {
    for (let entry = this.#ready.peek(); entry; entry = this.#ready.peek()) {
      if (this.#entries.get(entry.key) === entry) return entry;
      this.#ready.pop();
    }
    return undefined;
  }

  /** With no plugin to blame, the attempt was an error, and is repeated as soon as the backoff ends. */
  fail(key: string, rejectedBy: readonly PluginName[], { initial, max }: Profile['backoff']): void {
    const entry = this.#entries.get(key);
    if (!entry) return;
    const { now } = this.#sim;
    const backoffEnds = toSecond(now + Math.min(max, initial * 2 ** entry.attempts));
    this.#put({
      ...entry,
      state: 'waiting',
      order: this.#nextOrder(),
      attempts: entry.attempts + 1,
      backoffEnds,
      rejectedBy,
    });
    const overdue = (Math.floor((now + MAX_WAIT) / WAIT_CHECK_PERIOD) + 1) * WAIT_CHECK_PERIOD;
    this.#timers.setAt(key, rejectedBy.length > 0 ? overdue : backoffEnds + SECOND);
  }

  /** The waiting pods that this plugin turned down. */
  waitingFor(plugin: PluginName): ReadonlySet<string> | undefined {
    const keys = this.#waitingFor.get(plugin);
    return keys?.size ? keys : undefined;
  }

  retry(key: string): void {
    const entry = this.#entries.get(key);
    if (entry?.state !== 'waiting') return;
    if (this.#deferred && this.#entries.size > CROWD) {
      this.#deferred.add(key);
      return;
    }
    this.#put({ ...entry, state: entry.backoffEnds >= toSecond(this.#sim.now) ? 'backoff' : 'active' });
  }

  deferRetries(during: () => void): void {
    const deferred = new Set<string>();
    this.#deferred = deferred;
    try {
      during();
    } finally {
      this.#deferred = undefined;
      for (const key of deferred) this.retry(key);
    }
  }

  #nextOrder(): number {
    const order = (this.#counters.get('order') ?? 0) + 1;
    this.#counters.set('order', order);
    return order;
  }

  #put(entry: Entry): void {
    const old = this.#entries.get(entry.key);
    if (old) this.#unindex(old);
    this.#entries.set(entry.key, entry);
    this.#index(entry);
    if (entry.state !== 'waiting') this.#onReady();
  }

  #index(entry: Entry): void {
    if (entry.state !== 'waiting') this.#ready.push(entry);
    else
      for (const plugin of entry.rejectedBy)
        this.#waitingFor.set(plugin, (this.#waitingFor.get(plugin) ?? new Set()).add(entry.key));
  }

  #unindex({ key, state, rejectedBy }: Entry): void {
    if (state !== 'waiting') return;
    this.#timers.cancel(key);
    for (const plugin of rejectedBy) this.#waitingFor.get(plugin)?.delete(key);
  }
}
