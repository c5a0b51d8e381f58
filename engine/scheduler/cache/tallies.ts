import type { NodeInfo } from './node-info.ts';

/** Things that are all alike, and how many of them each node has. */
export interface Tally<T> {
  readonly value: T;
  readonly byNode: Map<NodeInfo, number>;
}

/**
 * Counts equal values by node, and finds them by tag. Replicas share their labels and their affinity terms,
 * so a scheduling cycle that walks tallies costs no more as the replicas multiply.
 */
export class Tallies<T> {
  readonly #byIdentity = new Map<string, Tally<T>>();
  readonly #byTag = new Map<string, Set<Tally<T>>>();
  readonly #tagsOf: (value: T) => string[];

  constructor(tagsOf: (value: T) => string[]) {
    this.#tagsOf = tagsOf;
  }

  get isEmpty(): boolean {
    return this.#byIdentity.size === 0;
  }

  /** Values with the same `identity` are alike. */
  count(identity: string, value: T, node: NodeInfo, delta: 1 | -1): void {
    const tally = this.#byIdentity.get(identity) ?? this.#open(identity, value);
    const count = (tally.byNode.get(node) ?? 0) + delta;
    if (count > 0) tally.byNode.set(node, count);
    else if (tally.byNode.delete(node) && tally.byNode.size === 0) this.#close(identity, tally);
  }

  all(): Iterable<Tally<T>> {
    return this.#byIdentity.values();
  }

  tagged(tags: readonly string[]): Tally<T>[] {
    const found: Tally<T>[] = [];
    for (const tag of tags) for (const tally of this.#byTag.get(tag) ?? []) found.push(tally);
    return found;
  }

  #open(identity: string, value: T): Tally<T> {
    const tally = { value, byNode: new Map() };
    this.#byIdentity.set(identity, tally);
    for (const tag of this.#tagsOf(value)) this.#byTag.set(tag, (this.#byTag.get(tag) ?? new Set()).add(tally));
    return tally;
  }

  #close(identity: string, tally: Tally<T>): void {
    this.#byIdentity.delete(identity);
    for (const tag of this.#tagsOf(tally.value)) {
      const tallies = this.#byTag.get(tag);
      if (tallies?.delete(tally) && tallies.size === 0) this.#byTag.delete(tag);
    }
  }
}
