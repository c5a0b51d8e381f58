// kubectl's columns and errors show decoded JSON the way Go's fmt does.
import { isJsonObject } from '../../api/manifest/json.ts';
import { compareStrings } from '../../api/objects.ts';
import { quote } from '../../api/quote.ts';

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

/** `%v` */
export function goText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(goText).join(' ')}]`;
  if (!isJsonObject(value)) return String(value ?? '<nil>');
  const pairs = sortedEntries(value).map(([key, field]) => `${key}:${goText(field)}`);
  return `map[${pairs.join(' ')}]`;
}

/** `%#v` */
export function goSyntax(value: unknown): string {
  if (Array.isArray(value)) return `${goType(value)}{${value.map(goSyntax).join(', ')}}`;
  if (!isJsonObject(value)) return typeof value === 'string' ? quote(value) : String(value ?? 'interface {}(nil)');
  const pairs = sortedEntries(value).map(([key, field]) => `${quote(key)}:${goSyntax(field)}`);
  return `${goType(value)}{${pairs.join(', ')}}`;
}
