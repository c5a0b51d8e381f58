import { canonicalQuantity } from '../api/quantity.ts';
import type { Quantity } from '../api/types/index.ts';

const MEBIBYTE = 2 ** 20;

/** The step in which a person would write the resource, in the unit of `resourceAmount`. */
export function stepOf(resource: string): number {
  return /^(memory|ephemeral-storage|hugepages-.*)$/.test(resource) ? MEBIBYTE : 1;
}

/** The reverse of `resourceAmount`, rounded down to a step. */
export function quantityOf(resource: string, amount: number): Quantity {
  const step = stepOf(resource);
  const unit = resource === 'cpu' ? 'm' : step === MEBIBYTE ? 'Mi' : '';
  return canonicalQuantity(`${Math.max(0, Math.floor(amount / step))}${unit}`);
}
