import type { NodeInfo } from './node-info.ts';

/** The domain of the nodes that lack the key. */
export const NO_DOMAIN = 0;

/** The values of one node label, numbered from 1, so that a figure for each domain is an array and not a Map. */
export class Topology {
  readonly key: string;
  /** A node's domain, by `NodeInfo.index`. */
  readonly domains: Int32Array;
  readonly #numbers = new Map<string | undefined, number>([[undefined, NO_DOMAIN]]);

  constructor(key: string, nodes: readonly NodeInfo[]) {
    this.key = key;
    this.domains = new Int32Array(nodes.length);
    for (const { labels, index } of nodes) {
      const value = labels.get(key);
      if (!this.#numbers.has(value)) this.#numbers.set(value, this.#numbers.size);
      this.domains[index] = this.domainNamed(value);
    }
  }

  /** How many domains there are, with `NO_DOMAIN`. */
  get size(): number {
    return this.#numbers.size;
  }

  domainOf(node: NodeInfo): number {
    return this.domains[node.index] as number;
  }

  domainNamed(value: string | undefined): number {
    return this.#numbers.get(value) ?? NO_DOMAIN;
  }

  /** A zero for each domain. */
  zeros(): number[] {
    return new Array<number>(this.size).fill(0);
  }
}
