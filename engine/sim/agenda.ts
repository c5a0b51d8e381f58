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
  /** A binary heap. Replaced and cancelled tasks stay in it, and are dropped when they surface. */
  readonly #heap: Task[] = [];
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
    this.#siftUp(task);
  }

  cancel(queue: string, key: string): void {
    this.#live.get(queue)?.delete(key);
  }

  peek(): Task | undefined {
    for (let top = this.#heap[0]; top; top = this.#heap[0]) {
      if (this.#live.get(top.queue)?.get(top.key) === top) return top;
      this.#dropTop();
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

  #siftUp(task: Task): void {
    const heap = this.#heap;
    let index = heap.length;
    while (index > 0) {
      const parent = heap[(index - 1) >> 1] as Task;
      if (!runsBefore(task, parent)) break;
      heap[index] = parent;
      index = (index - 1) >> 1;
    }
    heap[index] = task;
  }

  #dropTop(): void {
    const heap = this.#heap;
    const task = heap.pop();
    if (!task || heap.length === 0) return;
    let index = 0;
    for (let child = 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && runsBefore(heap[child + 1] as Task, heap[child] as Task)) child++;
      if (!runsBefore(heap[child] as Task, task)) break;
      heap[index] = heap[child] as Task;
      index = child;
    }
    heap[index] = task;
  }
}
