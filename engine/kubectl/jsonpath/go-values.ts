// kubectl's columns and errors show decoded JSON the way Go's fmt does.
import { isJsonObject } from '../../api/manifest/json.ts';
import { compareStrings } from '../../api/objects.ts';
import { quote } from '../../api/quote.ts';

const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** Go's string escapes, between either kind of quote. */
export function unquote(literal: string, invalid: () => never): string {
  const pattern = /\\(?:(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|([0-3][0-7]{2})|(.?))/gs;
  return literal.slice(1, -1).replace(pattern, (_, hex?: string, octal?: string, letter = '') => {
    if (letter === '\\' || letter === literal[0]) return letter;
    if (!hex && !octal) return ESCAPES[letter] ?? invalid();
    const code = hex ? Number.parseInt(hex.slice(1), 16) : Number.parseInt(octal ?? '', 8);
    return code > 0x10ffff ? invalid() : String.fromCodePoint(code);
  });
}

export function sortedEntries(object: object): [string, unknown][] {
  return Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .sort(([a], [b]) => compareStrings(a, b));
}

/** `%T` */
export function goType(value: unknown): string {
  if (Array.isArray(value)) return '[]interface {}';
  if (isJsonObject(value)) return 'map[string]interface {}';
  if (typeof value === 'number') return Number.isInteger(value) ? 'int64' : 'float64';
  return typeof value === 'boolean' ? 'bool' : 'string';
}

/** `%v`, or with `scalar` another verb, which Go applies to each key and item. */
export function goText(value: unknown, scalar = (each: unknown): string => String(each ?? '<nil>')): string {
  if (Array.isArray(value)) return `[${value.map((item) => goText(item, scalar)).join(' ')}]`;
  if (!isJsonObject(value)) return scalar(value);
  const pairs = sortedEntries(value).map(([key, field]) => `${scalar(key)}:${goText(field, scalar)}`);
  return `map[${pairs.join(' ')}]`;
}

/** `%#v` */
export function goSyntax(value: unknown): string {
  if (Array.isArray(value)) return `${goType(value)}{${value.map(goSyntax).join(', ')}}`;
  if (!isJsonObject(value)) return typeof value === 'string' ? quote(value) : String(value ?? 'interface {}(nil)');
  const pairs = sortedEntries(value).map(([key, field]) => `${quote(key)}:${goSyntax(field)}`);
  return `${goType(value)}{${pairs.join(', ')}}`;
}
