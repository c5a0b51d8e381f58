import { Heap } from './heap.ts';

/** One piece of timed work. It is data, never a closure, so that a snapshot can hold it. */
export interface Task {
  readonly at: number;
  /** Breaks ties between tasks due together: first come, first served. */
  readonly order: number;
  readonly queue: string;
  readonly key: string;
}

function runsBefore(a: Task, b: Task): boolean {
  return a.at < b.at || (a.at === b.at && a.order < b.order);
}

/** All the timed work of a simulation, with at most one task for each key of each queue. */
export class Agenda {
  /** Replaced and cancelled tasks stay in the heap, and are dropped when they surface. */
  readonly #heap = new Heap(runsBefore);
  readonly #live = new Map<string, Map<string, Task>>();
  #order = 0;

  constructor(tasks: readonly Task[] = []) {
    for (const { queue, key, at } of tasks) this.set(queue, key, at);
  }

  dueAt(queue: string, key: string): number | undefined {
    return this.#live.get(queue)?.get(key)?.at;
  }

  set(queue: string, key: string, at: number): void {
    const task = { at, order: this.#order++, queue, key };
    const live = this.#live.get(queue);
    if (live) live.set(key, task);
    else this.#live.set(queue, new Map([[key, task]]));
    this.#heap.push(task);
  }

  cancel(queue: string, key: string): void {
    this.#live.get(queue)?.delete(key);
  }

  peek(): Task | undefined {
    for (let top = this.#heap.peek(); top; top = this.#heap.peek()) {
      if (this.#live.get(top.queue)?.get(top.key) === top) return top;
      this.#heap.pop();
    }
    return undefined;
  }

  /** The tasks in the order they will run, renumbered so that equal agendas give equal lists. */
  tasks(): Task[] {
    return [...this.#live.values()]
      .flatMap((tasks) => [...tasks.values()])
      .sort((a, b) => a.at - b.at || a.order - b.order)
      .map((task, order) => ({ ...task, order }));
  }
}
