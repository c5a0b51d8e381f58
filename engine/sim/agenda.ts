import { Heap } from './heap.ts';

/** One piece of timed work. It is data, never a closure, so that a snapshot can hold it. */
export interface Task {
  readonly at: number;
  /** Breaks ties between tasks due together: first come, first served. */
  readonly order: number;
  readonly queue: string;
  readonly key: string;
}

/** A replaced or cancelled task stays in its line, and is dropped when it reaches the front. */
interface Entry extends Task {
  isLive: boolean;
  next: Entry | undefined;
}

/** The tasks due at one instant, in order. Thousands share an instant, so only instants are sorted. */
interface Line {
  readonly at: number;
  first: Entry | undefined;
  last: Entry;
}

/** All the timed work of a simulation, with at most one task for each key of each queue. */
export class Agenda {
  readonly #lines = new Heap<Line>((a, b) => a.at < b.at);
  readonly #lineAt = new Map<number, Line>();
  readonly #live = new Map<string, Map<string, Entry>>();
  #order = 0;

  constructor(tasks: readonly Task[] = []) {
    for (const { queue, key, at } of tasks) this.set(queue, key, at);
  }

  dueAt(queue: string, key: string): number | undefined {
    return this.#live.get(queue)?.get(key)?.at;
  }

  set(queue: string, key: string, at: number): void {
    const entry: Entry = { at, order: this.#order++, queue, key, isLive: true, next: undefined };
    const live = this.#live.get(queue);
    const replaced = live?.get(key);
    if (replaced) replaced.isLive = false;
    if (live) live.set(key, entry);
    else this.#live.set(queue, new Map([[key, entry]]));
    this.#append(entry);
  }

  cancel(queue: string, key: string): void {
    const live = this.#live.get(queue);
    const entry = live?.get(key);
    if (!entry) return;
    entry.isLive = false;
    live?.delete(key);
  }

  peek(): Task | undefined {
    for (let line = this.#lines.peek(); line; line = this.#lines.peek()) {
      while (line.first && !line.first.isLive) line.first = line.first.next;
      if (line.first) return line.first;
      this.#lines.pop();
      this.#lineAt.delete(line.at);
    }
    return undefined;
  }

  /** The tasks in the order they will run, renumbered so that equal agendas give equal lists. */
  tasks(): Task[] {
    return [...this.#live.values()]
      .flatMap((tasks) => [...tasks.values()])
      .sort((a, b) => a.at - b.at || a.order - b.order)
      .map(({ at, queue, key }, order) => ({ at, order, queue, key }));
  }

  #append(entry: Entry): void {
    const line = this.#lineAt.get(entry.at);
    if (line) {
      line.last.next = entry;
      line.last = entry;
    } else {
      const opened = { at: entry.at, first: entry, last: entry };
      this.#lineAt.set(entry.at, opened);
      this.#lines.push(opened);
    }
  }
}
