import { Agenda, type Task } from './agenda.ts';
import { Logs } from './logs.ts';
import { Processes } from './processes.ts';
import { hash } from './random.ts';

/** The whole state of a simulation, as JSON data. It shares its immutable values with the simulation. */
export interface Snapshot {
  readonly seed: number;
  readonly now: number;
  readonly agenda: readonly Task[];
  readonly tables: Readonly<Record<string, readonly (readonly [string, unknown])[]>>;
}

/** Keys waiting for a component's attention. A key is in the queue at most once. */
export interface WorkQueue {
  /** Runs the key after `delay` milliseconds, unless it is already due sooner. */
  add(key: string, delay?: number): void;
  /** Runs the key at `time` and no sooner, replacing any other plan for it. */
  setAt(key: string, time: number): void;
  cancel(key: string): void;
  dueAt(key: string): number | undefined;
}

/** Picks one of `count` outcomes that Kubernetes leaves to chance. */
export type Chooser = (count: number, purpose: string) => number;

/** The cluster or a request outgrew what the simulator holds. Its state is still sound. */
export class LimitError extends Error {}

interface Worker {
  readonly work: (key: string) => void;
  readonly needs: readonly string[];
}

export const START_TIME = Date.UTC(2026, 0, 5, 9);
/** Several times what filling the largest supported cluster takes. */
const MAX_TASKS_PER_RUN = 2_000_000;

/**
 * The virtual clock, the agenda, and the tables in which components keep their state.
 *
 * A component may also keep indexes, if it can rebuild them from tables. Its constructor does that and
 * nothing else: it neither writes nor adds work, so that a restored simulation is the one that was saved.
 */
export class Simulation {
  readonly seed: number;
  readonly processes: Processes;
  readonly logs: Logs;
  /** Replaced by whoever wants to walk every branch of every tie. */
  chooser: Chooser = (count, purpose) => hash(this.seed, purpose) % count;

  #now: number;
  readonly #agenda: Agenda;
  readonly #tables = new Map<string, Map<string, unknown>>();
  readonly #workers = new Map<string, Worker>();
  /** Work that fell due while a program that it needs was down. */
  readonly #parked: Map<string, { queue: string; key: string }>;

  constructor({ seed, now = START_TIME, agenda, tables = {} }: Partial<Snapshot> & { seed: number }) {
    this.seed = seed;
    this.#now = now;
    this.#agenda = new Agenda(agenda);
    for (const [name, entries] of Object.entries(tables)) this.#tables.set(name, new Map(entries));
    this.#parked = this.table('sim/parked');
    this.logs = new Logs(this.table('sim/logs'), () => this.#now);
    this.processes = new Processes(this.table('sim/processes'));
    this.processes.onChange(() => this.#resumeParked());
  }

  /** Milliseconds since the Unix epoch. */
  get now(): number {
    return this.#now;
  }

  /** When the next work is due, if any is. */
  get nextDeadline(): number | undefined {
    return this.#agenda.peek()?.at;
  }

  /** A map that is saved with the snapshot. Values are JSON data, and are replaced, never changed in place. */
  table<V>(name: string): Map<string, V> {
    let table = this.#tables.get(name);
    if (!table) {
      table = new Map();
      this.#tables.set(name, table);
    }
    return table as Map<string, V>;
  }

  /** Registers a work queue. Its work waits for as long as a program in `needs` is down. */
  queue(name: string, work: (key: string) => void, needs: readonly string[] = []): WorkQueue {
    this.#workers.set(name, { work, needs });
    const agenda = this.#agenda;
    const unpark = (key: string): void => {
      if (this.#parked.size > 0) this.#parked.delete(`${name} ${key}`);
    };
    return {
      add: (key, delay = 0) => {
        const at = this.#now + Math.max(0, delay);
        if (at < (agenda.dueAt(name, key) ?? Number.POSITIVE_INFINITY)) agenda.set(name, key, at);
      },
      setAt: (key, time) => {
        unpark(key);
        agenda.set(name, key, Math.max(time, this.#now));
      },
      cancel: (key) => {
        unpark(key);
        agenda.cancel(name, key);
      },
      dueAt: (key) => agenda.dueAt(name, key),
    };
  }

  /** Resolves a tie. Pass the options in a stable order, and a purpose that names this one decision. */
  choose<T>(options: ArrayLike<T>, purpose: string): T {
    const chosen = options[options.length === 1 ? 0 : this.chooser(options.length, purpose)];
    if (chosen === undefined) throw new RangeError(`nothing to choose from for ${purpose}`);
    return chosen;
  }

  /** Does all the work that is due now. */
  settle(): void {
    this.advance(0);
  }

  advance(ms: number): void {
    this.runUntil(() => false, ms);
  }

  /**
   * Moves from deadline to deadline until `done` holds or `timeout` milliseconds have passed, and says
   * whether it held. `done` is asked only when nothing more is due at the current instant.
   */
  runUntil(done: () => boolean, timeout: number): boolean {
    const end = this.#now + timeout;
    for (let budget = MAX_TASKS_PER_RUN; budget > 0; budget--) {
      const task = this.#agenda.peek();
      if (!task || task.at > this.#now) {
        if (done()) return true;
        if (!task || task.at > end) {
          this.#now = end;
          return false;
        }
      }
      this.#run(task);
    }
    throw new LimitError(`the cluster was still busy after ${MAX_TASKS_PER_RUN} steps, so the clock stopped early`);
  }

  snapshot(): Snapshot {
    const tables = [...this.#tables].filter(([, table]) => table.size > 0).map(([name, table]) => [name, [...table]]);
    return { seed: this.seed, now: this.#now, agenda: this.#agenda.tasks(), tables: Object.fromEntries(tables) };
  }

  #run({ at, queue, key }: Task): void {
    this.#now = at;
    this.#agenda.cancel(queue, key);
    const worker = this.#workers.get(queue);
    if (!worker) throw new Error(`no component works on the queue "${queue}"`);
    if (this.processes.areRunning(worker.needs)) worker.work(key);
    else this.#parked.set(`${queue} ${key}`, { queue, key });
  }

  #resumeParked(): void {
    for (const [id, { queue, key }] of this.#parked) {
      if (!this.processes.areRunning(this.#workers.get(queue)?.needs ?? [])) continue;
      this.#parked.delete(id);
      this.#agenda.set(queue, key, this.#now);
    }
  }
}
