import { Cluster } from '#engine/cluster/cluster.ts';
import type { Snapshot } from '#engine/sim/simulation.ts';

/** Beyond this the oldest are forgotten, and time can no longer be wound back to them. */
const MAX_MARKS = 300;

/**
 * What the reader did and when: a snapshot after each action. Between two marks the cluster only ran by
 * itself, so any instant can be rebuilt from the mark before it.
 */
export class Timeline {
  readonly #first: Snapshot;
  readonly #later: readonly Snapshot[];

  constructor(first: Snapshot, later: readonly Snapshot[] = []) {
    this.#first = first;
    this.#later = later;
  }

  /** Acting in the past replaces the future. */
  with(mark: Snapshot): Timeline {
    const marks = [this.#first, ...this.#later].filter(({ now }) => now < mark.now);
    const [first = mark, ...later] = [...marks, mark].slice(-MAX_MARKS);
    return new Timeline(first, later);
  }

  hasMarkIn(after: number, until: number): boolean {
    return this.#later.some(({ now }) => now > after && now <= until);
  }

  /** A new cluster, as it was or will be at `time`. */
  at(time: number): Cluster {
    const cluster = new Cluster(this.#later.findLast(({ now }) => now <= time) ?? this.#first);
    cluster.sim.advance(Math.max(0, time - cluster.sim.now));
    return cluster;
  }

  /** Plays from the start to `until`, and calls `visit` at each instant when something happened. */
  walk(until: number, visit: (cluster: Cluster) => void): void {
    const marks = [this.#first, ...this.#later].filter(({ now }) => now <= until);
    marks.forEach((mark, index) => {
      const cluster = new Cluster(mark);
      const next = marks[index + 1];
      const step = (): boolean => {
        visit(cluster);
        return false;
      };
      cluster.sim.runUntil(step, (next ? next.now - 1 : until) - mark.now);
    });
  }
}
