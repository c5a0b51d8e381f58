import { lookup } from '../../api/objects.ts';
import { formatQuantity, parseQuantity, type QuantityFormat } from '../../api/quantity.ts';
import type { Kind, ResourceList } from '../../api/types/index.ts';
import { consumes } from '../../apiserver/admission/quota/usage.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import { isAlwaysUnused } from './always-unused.ts';

const FORMATS: readonly QuantityFormat[] = ['BinarySI', 'DecimalSI', 'DecimalExponent'];
const NAMESPACED_KINDS = (Object.keys(KINDS) as Kind[]).filter((kind) => KINDS[kind].namespaced);

/** A running total of the resources that one quota limits. A name that nothing counts gets no total. */
export class Tally {
  /** The kinds that can add to it. */
  readonly kinds: readonly Kind[];
  /** Summed apart by notation, so that how a total prints does not depend on the order of its terms. */
  readonly #totals = new Map<string, Record<QuantityFormat, bigint>>();

  constructor(hard: ResourceList | undefined) {
    const names = Object.keys(hard ?? {});
    this.kinds = NAMESPACED_KINDS.filter((kind) => names.some((name) => consumes(kind, name)));
    for (const name of names) {
      if (!this.kinds.some((kind) => consumes(kind, name)) && !isAlwaysUnused(name)) continue;
      this.#totals.set(name, { BinarySI: 0n, DecimalSI: 0n, DecimalExponent: 0n });
    }
  }

  count(usage: ResourceList, sign: 1 | -1): void {
    for (const [name, total] of this.#totals) {
      const amount = lookup(usage, name);
      if (amount === undefined) continue;
      const { nanos, format } = parseQuantity(amount);
      total[format] += BigInt(sign) * nanos;
    }
  }

  get used(): ResourceList | undefined {
    const entries = [...this.#totals].map(([name, total]) => {
      const nanos = total.BinarySI + total.DecimalSI + total.DecimalExponent;
      return [name, formatQuantity({ nanos, format: FORMATS.find((each) => total[each] > 0n) ?? 'DecimalSI' })];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }
}
