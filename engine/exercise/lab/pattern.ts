// A pattern is a part of an object. Its maps may leave keys out, and each item of a list must match some item.
import { isJsonObject, type JsonObject } from '../../api/manifest/json.ts';
import { lookup, sameValue } from '../../api/objects.ts';
import { compareQuantities, QuantityError } from '../../api/quantity.ts';
import type { Problem } from './problems.ts';

type Bounds = { readonly atLeast?: string | number; readonly atMost?: string | number };

const isBounds = (pattern: JsonObject): boolean => 'atLeast' in pattern || 'atMost' in pattern;
const below = (path: string, key: string): string => (path ? `${path}.${key}` : key);

export function fieldOf(value: unknown, key: string): unknown {
  return isJsonObject(value) ? lookup(value, key) : undefined;
}

function isWithin(value: unknown, { atLeast, atMost }: Bounds): boolean {
  const compare = (bound: string | number): number => compareQuantities(String(value), String(bound));
  try {
    return (atLeast === undefined || compare(atLeast) >= 0) && (atMost === undefined || compare(atMost) <= 0);
  } catch (error) {
    if (error instanceof QuantityError) return false;
    throw error;
  }
}

/** Where `value`, a part of `object`, first differs from the pattern. */
export function mismatch(object: string, value: unknown, pattern: unknown, path = ''): Problem | undefined {
  const at = { object, path, found: JSON.stringify(value) };
  if (Array.isArray(pattern)) {
    const items: unknown[] = Array.isArray(value) ? value : [];
    const wanted = pattern.find((each) => items.every((item) => mismatch(object, item, each)));
    if (wanted === undefined) return undefined;
    // With one candidate, its own fault says more than the whole list does.
    const id = ['name', 'type'].find((key) => fieldOf(wanted, key) !== undefined);
    const candidates = id === undefined ? items : items.filter((item) => fieldOf(item, id) === fieldOf(wanted, id));
    if (candidates.length !== 1) return { reason: 'field', ...at, expected: JSON.stringify(wanted) };
    return mismatch(object, candidates[0], wanted, `${path}[${items.indexOf(candidates[0])}]`);
  }
  if (!isJsonObject(pattern)) {
    return (value ?? null) === pattern ? undefined : { reason: 'field', ...at, expected: JSON.stringify(pattern) };
  }
  if (isBounds(pattern)) {
    const { atLeast, atMost } = pattern as Bounds;
    if (isWithin(value, pattern)) return undefined;
    return { reason: 'bound', ...at, atLeast: atLeast?.toString(), atMost: atMost?.toString() };
  }
  if (Object.keys(pattern).length === 0 && value === undefined) return { reason: 'field', ...at, expected: '{…}' };
  for (const [key, each] of Object.entries(pattern)) {
    const problem = mismatch(object, fieldOf(value, key), each, below(path, key));
    if (problem) return problem;
  }
  return undefined;
}

/** Where a value first differs from what it was. */
export function difference(object: string, was: unknown, is: unknown, path: string): Problem | undefined {
  if (sameValue(was, is)) return undefined;
  const keys = isJsonObject(was) && isJsonObject(is) ? Object.keys({ ...was, ...is }) : [];
  const key = keys.find((each) => !sameValue(fieldOf(was, each), fieldOf(is, each)));
  if (key !== undefined) return difference(object, fieldOf(was, key), fieldOf(is, key), below(path, key));
  return { reason: 'changed', object, path, expected: JSON.stringify(was), found: JSON.stringify(is) };
}

/** A fault if the value does match the pattern. An empty map matches any value that is set. */
export function unwantedMatch(object: string, value: unknown, pattern: unknown, path = ''): Problem | undefined {
  if (mismatch(object, value, pattern)) return undefined;
  const [only, ...others] = isJsonObject(pattern) && !isBounds(pattern) ? Object.entries(pattern) : [];
  if (only && others.length === 0) return unwantedMatch(object, fieldOf(value, only[0]), only[1], below(path, only[0]));
  // The reader is shown what is there, and never the pattern's own notation.
  const isWanted = (item: unknown): boolean => [pattern].flat().every((part) => mismatch(object, item, part));
  const found = Array.isArray(value) ? value.filter((item) => !isWanted(item)) : value;
  return { reason: 'unwanted', object, path, found: JSON.stringify(found) };
}
