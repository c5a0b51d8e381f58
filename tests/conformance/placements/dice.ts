import { hash } from '#engine/sim/random.ts';

/** A seeded stream of choices. */
export class Dice {
  readonly #seed: number;
  #throws = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + (hash(this.#seed, `throw ${this.#throws++}`) % (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.int(0, 999) < probability * 1000;
  }

  pick<const T>(options: readonly T[]): T {
    return options[this.int(0, options.length - 1)] as T;
  }

  maybe<T>(probability: number, make: () => T): T | undefined {
    return this.chance(probability) ? make() : undefined;
  }

  list<T>(min: number, max: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.int(min, max) }, (_, index) => make(index));
  }

  /** At least one of the options, in their order. */
  some<const T>(options: readonly T[]): T[] {
    const chosen = options.filter(() => this.chance(0.45));
    return chosen.length > 0 ? chosen : [this.pick(options)];
  }
}
