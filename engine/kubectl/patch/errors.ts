import { isJsonObject } from '../../api/manifest/json.ts';
import { compareStrings } from '../../api/objects.ts';

/** A well-formed patch that does not fit the object. */
export class PatchError extends Error {}

/** Go's `%v`, in which these errors show a JSON value. */
export function goValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(goValue).join(' ')}]`;
  if (!isJsonObject(value)) return String(value ?? '<nil>');
  const keys = Object.keys(value).sort(compareStrings);
  return `map[${keys.map((key) => `${key}:${goValue(value[key])}`).join(' ')}]`;
}
