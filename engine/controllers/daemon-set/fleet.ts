import { compareStrings } from '../../api/objects.ts';
import type { Fact, NodePlan } from './node-plan.ts';

/** One DaemonSet's plan for every node. Only the nodes where something changed are planned again. */
export class Fleet {
  /** The revision that the plans aim for. */
  readonly hash: string;
  readonly #stale: Set<string>;
  readonly #plans = new Map<string, NodePlan>();
  readonly #nodesWith = new Map<Fact, Set<string>>();

  constructor(hash: string, nodes: Iterable<string>) {
    this.hash = hash;
    this.#stale = new Set(nodes);
  }

  invalidate(node: string): void {
    this.#stale.add(node);
  }

  refresh(now: number, plan: (node: string) => NodePlan): void {
    for (const node of this.#nodesWith.get('warming') ?? [])
      if (this.plan(node).expiresAt <= now) this.#stale.add(node);
    for (const node of this.#stale) {
      for (const fact of this.#plans.get(node)?.facts ?? []) this.#nodesWith.get(fact)?.delete(node);
      const next = plan(node);
      this.#plans.set(node, next);
      for (const fact of next.facts)
        this.#nodesWith.set(fact, (this.#nodesWith.get(fact) ?? new Set<string>()).add(node));
    }
    this.#stale.clear();
  }

  count(fact: Fact): number {
    return this.#nodesWith.get(fact)?.size ?? 0;
  }

  /** By name, so that a restored cluster acts in the same order as one that kept running. */
  nodes(fact: Fact): string[] {
    return [...(this.#nodesWith.get(fact) ?? [])].sort(compareStrings);
  }

  /** The plan of a node that `nodes` returned. */
  plan(node: string): NodePlan {
    return this.#plans.get(node) as NodePlan;
  }
}
