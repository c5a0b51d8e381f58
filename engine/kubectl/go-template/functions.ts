// The functions that a Go template can call, but for `and` and `or`, which stop early.
import { isJsonObject } from '../../api/manifest/json.ts';
import { lookup } from '../../api/objects.ts';
import { quote } from '../../api/quote.ts';
import { notSimulated } from '../errors.ts';
import { goText, goType } from '../jsonpath/go-values.ts';

/** A function's refusal of its arguments. */
export class CallError extends Error {}

interface TemplateFunction {
  /** How many arguments it needs. */
  readonly needs: number;
  readonly takesMore?: boolean;
  call(...args: unknown[]): unknown;
}

function refuse(message: string): never {
  throw new CallError(message);
}

export function isTrue(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : Boolean(value);
}

function isNil(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** A whole number that the template itself makes is a bigint, since Go tells its `int` from an object's `int64`. */
function typeOf(value: unknown): string {
  return typeof value === 'bigint' ? 'int' : goType(value);
}

function plain(value: unknown): unknown {
  return typeof value === 'bigint' ? Number(value) : value;
}

function checkComparable(a: unknown, b: unknown): void {
  if (goType(plain(a)) !== goType(plain(b))) refuse(`incompatible types for comparison: ${typeOf(a)} and ${typeOf(b)}`);
}

function equal(a: unknown, b: unknown): boolean {
  if (isNil(a) || isNil(b)) return isNil(a) && isNil(b);
  checkComparable(a, b);
  return typeof a === 'object' ? refuse(`non-comparable type ${goText(b)}: ${goType(b)}`) : plain(a) === plain(b);
}

function less(a: unknown, b: unknown): boolean {
  if ([a, b].some((value) => isNil(value) || typeof value === 'object')) refuse('invalid type for comparison');
  checkComparable(a, b);
  return typeof a === 'boolean' ? refuse('invalid type for comparison') : (a as string) < (b as string);
}

function indexOnce(item: unknown, given: unknown): unknown {
  const key = plain(given);
  if (isNil(item)) refuse('index of nil pointer');
  if (isJsonObject(item))
    return typeof key === 'string' ? lookup(item, key) : refuse(`value has type ${typeOf(given)}; should be string`);
  const list = typeof item === 'string' ? new TextEncoder().encode(item) : item;
  if (!Array.isArray(list) && !(list instanceof Uint8Array)) refuse(`can't index item of type ${typeOf(item)}`);
  if (typeof key !== 'number') refuse(`cannot index slice/array with type ${goType(key)}`);
  if (key === list.length) refuse('reflect: slice index out of range');
  return key < 0 || key > list.length ? refuse(`index out of range: ${key}`) : list[key];
}

function exists(item: unknown, ...keys: unknown[]): boolean {
  const step = (value: unknown, key: unknown): unknown =>
    typeof value === 'object' && value !== null ? lookup(value as Record<string, unknown>, String(key)) : undefined;
  return !isNil(keys.reduce(step, item));
}

function length(item: unknown): number {
  if (isNil(item)) refuse('reflect: call of reflect.Value.Type on zero Value');
  if (typeof item === 'string') return new TextEncoder().encode(item).length;
  return typeof item === 'object' ? Object.keys(item).length : refuse(`len of type ${typeOf(item)}`);
}

function formatValue(value: unknown, verb: string, pad: (text: string) => string): string {
  if (isNil(value)) return verb === 'v' ? pad('<nil>') : `%!${verb}(<nil>)`;
  if (typeof value === 'object') {
    const format = (each: unknown): string => (isNil(each) ? '<nil>' : formatValue(each, verb, pad));
    return goText(value, format);
  }
  const verbs =
    { string: 'vsq', boolean: 'vt' }[typeof value as string] ?? (Number.isInteger(plain(value)) ? 'vd' : 'v');
  if (!verbs.includes(verb)) return `%!${verb}(${typeOf(value)}=${pad(String(value))})`;
  return pad(verb === 'q' ? quote(String(value)) : String(value));
}

function printf(format: unknown, ...args: unknown[]): string {
  const text = String(format).replace(/%([-0]?)(\d{0,3})(.?)/gs, (directive, flag, width, verb) => {
    if (verb === '%') return verb;
    if (!/[vsqdt]/.test(verb)) throw notSimulated(`the format ${quote(directive)} in a Go template`);
    const pad = (cell: string): string =>
      flag === '-' ? cell.padEnd(Number(width)) : cell.padStart(Number(width), flag || ' ');
    return args.length > 0 ? formatValue(args.shift(), verb, pad) : `%!${verb}(MISSING)`;
  });
  const extra = args.map((value) => (isNil(value) ? '<nil>' : `${typeOf(value)}=${goText(value)}`));
  return extra.length > 0 ? `${text}%!(EXTRA ${extra.join(', ')})` : text;
}

/** A space goes between two values when neither is a string. */
function print(...args: unknown[]): string {
  const isSpaced = (at: number): boolean => at > 0 && typeof args[at] !== 'string' && typeof args[at - 1] !== 'string';
  return args.map((value, at) => (isSpaced(at) ? ' ' : '') + goText(value)).join('');
}

function base64decode(text: unknown): string {
  const isBase64 =
    typeof text === 'string' && text.length % 4 === 0 && /^[\w+/]*={0,2}$/.test(text) && !text.includes('_');
  if (!isBase64) refuse('base64 decode failed: illegal base64 data');
  return new TextDecoder().decode(Uint8Array.from(atob(text), (character) => character.charCodeAt(0)));
}

export const FUNCTIONS: Readonly<Record<string, TemplateFunction>> = {
  base64decode: { needs: 1, call: base64decode },
  eq: {
    needs: 1,
    takesMore: true,
    call: (a, ...others) =>
      others.length > 0 ? others.some((b) => equal(a, b)) : refuse('missing argument for comparison'),
  },
  exists: { needs: 1, takesMore: true, call: exists },
  ge: { needs: 2, call: (a, b) => !less(a, b) },
  gt: { needs: 2, call: (a, b) => less(b, a) },
  index: {
    needs: 1,
    takesMore: true,
    call: (item, ...keys) => (isNil(item) ? refuse('index of untyped nil') : keys.reduce(indexOnce, item)),
  },
  le: { needs: 2, call: (a, b) => !less(b, a) },
  len: { needs: 1, call: (item) => BigInt(length(item)) },
  lt: { needs: 2, call: less },
  ne: { needs: 2, call: (a, b) => !equal(a, b) },
  not: { needs: 1, call: (value) => !isTrue(value) },
  print: { needs: 0, takesMore: true, call: print },
  printf: { needs: 1, takesMore: true, call: printf },
  println: { needs: 0, takesMore: true, call: (...args) => `${args.map((value) => goText(value)).join(' ')}\n` },
};
