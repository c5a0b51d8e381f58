import { isJsonObject, type JsonObject, setKey } from '../../api/manifest/json.ts';
import { lookup } from '../../api/objects.ts';

/** RFC 7386: maps merge, `null` deletes, and a list is replaced whole. Changes neither argument. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isJsonObject(patch)) return patch;
  const merged: JsonObject = isJsonObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete merged[key];
    else setKey(merged, key, mergePatch(lookup(merged, key), value));
  }
  return merged;
}
