import { compareStrings } from '../../api/objects.ts';
import { parseQuantity, QuantityError } from '../../api/quantity.ts';
import { quote } from '../../api/quote.ts';
import { KubectlError } from '../errors.ts';
import { findResults } from '../jsonpath/evaluate.ts';
import { goType } from '../jsonpath/go-values.ts';
import { JsonPathError, parseTemplate, relaxPath } from '../jsonpath/parse.ts';

interface SortKey {
  readonly value: unknown;
  /** Set for text that reads as a quantity, so that `500m` sorts before `1`. */
  readonly amount?: bigint;
}

function sortKey(value: unknown): SortKey {
  try {
    return typeof value === 'string' ? { value, amount: parseQuantity(value).nanos } : { value };
  } catch (error) {
    if (error instanceof QuantityError) return { value };
    throw error;
  }
}

function compareKeys(a: SortKey, b: SortKey, path: string): number {
  if (a.value === null || b.value === null) return Number(b.value === null) - Number(a.value === null);
  if (a.amount !== undefined && b.amount !== undefined) return Number(a.amount - b.amount);
  if (typeof a.value === 'string' && typeof b.value === 'string') return compareStrings(a.value, b.value);
  if (typeof a.value === 'number' && typeof b.value === 'number') return a.value - b.value;
  throw new KubectlError(`Field ${path} is an unsortable type: ${goType(a.value)}`);
}

/** `--sort-by`. Objects that lack the field come first, and in reverse, as kubectl's comparison leaves them. */
export function sortObjects<T>(objects: readonly T[], field: string): T[] {
  const path = relaxPath(field);
  const template = parseTemplate(path);
  const rows = objects.map((object) => ({ object, key: sortKey(findResults(template, object)[0]?.[0]) }));
  const present = rows.filter(({ key }) => key.value !== undefined);
  if (rows.length > 0 && present.length === 0) {
    throw new JsonPathError(`couldn't find any field with path ${quote(path)} in the list of objects`);
  }
  const absent = rows.filter(({ key }) => key.value === undefined).reverse();
  return [...absent, ...present.sort((a, b) => compareKeys(a.key, b.key, path))].map(({ object }) => object);
}
