import { compareStrings } from '../../api/objects.ts';

/** Go escapes these so that its JSON is safe inside HTML. */
const UNSAFE_IN_HTML = /[<>&\u2028\u2029]/g;

function write(value: unknown, step: string, margin: string, sorted: boolean): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  const inner = margin + step;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  // A replacer cannot order the keys, since JavaScript puts those that look like numbers first.
  const parts = Array.isArray(value)
    ? value.map((item) => write(item, step, inner, sorted))
    : Object.entries(value)
        .filter(([, field]) => field !== undefined)
        .sort(([a], [b]) => (sorted ? compareStrings(a, b) : 0))
        .map(([key, field]) => `${JSON.stringify(key)}:${step && ' '}${write(field, step, inner, sorted)}`);
  return parts.length === 0 ? `${open}${close}` : `${open}${inner}${parts.join(`,${inner}`)}${margin}${close}`;
}

/** JSON as Go writes a map: keys sorted. With `sorted` off it keeps their order, as Go does for a struct. */
export function toJson(value: unknown, indent = 0, sorted = true): string {
  return write(value, ' '.repeat(indent), indent > 0 ? '\n' : '', sorted).replace(
    UNSAFE_IN_HTML,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
