import { priorityOf } from '../api/pods.ts';
import type { Cache } from './cache/cache.ts';
import type { NodeInfo } from './cache/node-info.ts';
import type { PodInfo } from './cache/pod-info.ts';
import { type Filter, type Rejection, SchedulerError } from './plugins/plugin.ts';
import type { Profile } from './profile.ts';

/** The pods that are waiting for room that preemption made, by node name. */
export type Nominations = ReadonlyMap<string, readonly PodInfo[]>;

function failingWith(message: string): Filter {
  return {
    check() {
      throw new SchedulerError(message);
    },
  };
}

/** A profile's filters, set up for one pod. */
export class Filters {
  readonly #info: PodInfo;
  readonly #filters: Filter[] = [];
  readonly #nominations: Nominations;
  readonly #hasNominations: boolean;

  constructor(info: PodInfo, profile: Profile, cache: Cache, nominations: Nominations) {
    this.#info = info;
    for (const plugin of profile.filters) {
      const filter = plugin.filter?.(info, cache);
      if (filter) this.#filters.push(filter);
    }
    if (profile.filterError) this.#filters.push(failingWith(profile.filterError));
    this.#nominations = nominations;
    this.#hasNominations = nominations.size > 0;
  }

  /** The pod has to fit both with and without the nominated pods that rank at least as high. */
  check(node: NodeInfo): Rejection | undefined {
    return this.#hasNominations ? this.#runWithNominated(node) : this.#run(node);
  }

  /** Marks the nodes in a range of indexes that need a `check`. The others pass. */
  markSuspects(from: number, to: number, marks: Uint8Array): void {
    const isAllSuspect = this.#hasNominations || this.#filters.some((filter) => !filter.markSuspects);
    marks.fill(isAllSuspect ? 1 : 0, from, to);
    if (!isAllSuspect) for (const filter of this.#filters) filter.markSuspects?.(from, to, marks);
  }

  #runWithNominated(node: NodeInfo): Rejection | undefined {
    const { pod } = this.#info;
    const ahead = (this.#nominations.get(node.name) ?? []).filter(
      (other) => other.pod.metadata.uid !== pod.metadata.uid && priorityOf(other.pod) >= priorityOf(pod),
    );
    for (const other of ahead) this.count(other, node, 1);
    let refusal: Rejection | undefined;
    try {
      refusal = this.#run(node);
    } finally {
      for (const other of ahead) this.count(other, node, -1);
    }
    return refusal ?? (ahead.length > 0 ? this.#run(node) : undefined);
  }

  /** Pretends that a pod has come to the node or left it. The caller must undo it. */
  count(other: PodInfo, node: NodeInfo, delta: 1 | -1): void {
    node.count(other, delta);
    for (const filter of this.#filters) filter.count?.(other, node, delta);
  }

  #run(node: NodeInfo): Rejection | undefined {
    const filters = this.#filters;
    for (let i = 0; i < filters.length; i++) {
      const refusal = (filters[i] as Filter).check(node);
      if (refusal) return refusal;
    }
    return undefined;
  }
}
