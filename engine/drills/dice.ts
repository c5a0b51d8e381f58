import { hash } from '../sim/random.ts';

/** A stream of choices that depends on its name alone. */
export class Dice {
  readonly #name: string;
  readonly #dealt = new Set<unknown>();
  #rolls = 0;

  constructor(name: string) {
    this.#name = name;
  }

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + ((hash(this.#rolls++, this.#name) >>> 0) % (max - min + 1));
  }

  oneIn(count: number): boolean {
    return this.int(1, count) === 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)] as T;
  }

  /** Picks an item that no earlier deal gave. */
  deal<T>(items: readonly T[]): T {
    const item = this.pick(items.filter((each) => !this.#dealt.has(each)));
    this.#dealt.add(item);
    return item;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.int(0, left.length - 1), 1));
  }

  /** At least one of the items and never all of them, in their order. */
  some<T>(items: readonly T[], most = items.length - 1): T[] {
    const chosen = this.shuffle(items).slice(0, this.int(1, most));
    return items.filter((item) => chosen.includes(item));
  }
}
