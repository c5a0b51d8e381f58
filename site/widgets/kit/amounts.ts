import type { Resources } from '../../worker/view.ts';

export type ResourceName = keyof Resources;

const round = (value: number): number => Number(value.toFixed(2));

/** Millicores or bytes as a quantity. Memory is in decimal units, unless it is a whole number of binary ones. */
export function formatAmount(resource: ResourceName, amount: number): string {
  if (amount === 0) return '0';
  if (resource === 'cpu') return amount < 1000 ? `${amount}m` : `${round(amount / 1000)}`;
  const isBinary = amount % 2 ** 20 === 0;
  const [base, suffixes] = isBinary ? [1024, ['', 'Ki', 'Mi', 'Gi', 'Ti']] : [1000, ['', 'k', 'M', 'G', 'T']];
  const power = suffixes.findLastIndex((_, index) => amount >= base ** index);
  return `${round(amount / base ** power)}${suffixes[power]}`;
}
