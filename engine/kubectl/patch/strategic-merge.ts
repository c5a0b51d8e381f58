import { isJsonObject, type JsonObject, setKey } from '../../api/manifest/json.ts';
import { lookup } from '../../api/objects.ts';
import { fieldOf, type SchemaField, type SchemaType } from '../../apiserver/schema/index.ts';
import { goText } from '../jsonpath/go-values.ts';
import { PatchError } from './errors.ts';

export const SET_ORDER = '$setElementOrder/';
export const DELETE_VALUES = '$deleteFromPrimitiveList/';

/** What identifies an item of a merged list: the value of its merge key, or the item itself if it is a scalar. */
export function identityOf(item: unknown, mergeKey: string | undefined): unknown {
  if (!mergeKey) return item;
  if (!isJsonObject(item)) throw new PatchError(`list element types are not identical: ${goText(item)}`);
  if (item[mergeKey] !== undefined) return item[mergeKey];
  throw new PatchError(`map: ${goText(item)} does not contain declared merge key: ${mergeKey}`);
}

/** Like a JSON merge patch, except that the schema marks some lists as merged by key. Changes neither argument. */
export function strategicMerge(target: object, patch: JsonObject, type: SchemaType | undefined): JsonObject {
  const { $patch: directive, $retainKeys: retained, ...changes } = patch;
  if (directive === 'replace') return changes;
  if (directive === 'delete') return {};
  if (directive !== undefined) throw unknownDirective(patch);

  const merged = retained === undefined ? { ...target } : retain(target, retained, changes);
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith(SET_ORDER) || key.startsWith(DELETE_VALUES)) continue;
    const next = mergeField(lookup<unknown>(merged, key), value, fieldOf(type, key));
    if (next === undefined) delete (merged as JsonObject)[key];
    else setKey(merged, key, next);
  }
  for (const [key, values] of Object.entries(changes)) {
    const prefix = [SET_ORDER, DELETE_VALUES].find((each) => key.startsWith(each));
    if (!prefix) continue;
    if (!Array.isArray(values)) throw new PatchError(`invalid patch format of ${key}`);
    const name = key.slice(prefix.length);
    const [before, list] = [lookup(target as JsonObject, name), lookup<unknown>(merged, name)];
    if (!Array.isArray(list)) continue;
    const next =
      prefix === SET_ORDER
        ? arrange(list, values, Array.isArray(before) ? before : [], fieldOf(type, name)?.mergeKey)
        : list.filter((item) => !values.includes(item));
    setKey(merged, name, next);
  }
  return merged;
}

function unknownDirective(patch: JsonObject): PatchError {
  return new PatchError(`unknown patch type: ${goText(patch.$patch)} in map: ${goText(patch)}`);
}

function retain(target: object, keys: unknown, changes: JsonObject): JsonObject {
  const isSet = (key: string): boolean => changes[key] !== null && !key.startsWith('$');
  if (!Array.isArray(keys) || Object.keys(changes).some((key) => isSet(key) && !keys.includes(key))) {
    throw new PatchError('invalid patch format of retainKeys');
  }
  return Object.fromEntries(Object.entries(target).filter(([key]) => keys.includes(key)));
}

function mergeField(current: unknown, patch: unknown, field: SchemaField | undefined): unknown {
  if (isJsonObject(current) && isJsonObject(patch)) {
    return field?.patchStrategy.includes('replace') ? patch : strategicMerge(current, patch, field?.type);
  }
  if (Array.isArray(current) && Array.isArray(patch)) {
    return field?.patchStrategy.includes('merge') ? mergeList(current, patch, field) : patch;
  }
  return withoutDirectives(patch);
}

/** A patch for something that is not there yet has nothing to delete or replace. */
function withoutDirectives(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutDirectives).filter((item) => item !== undefined);
  if (!isJsonObject(value)) return value ?? undefined;
  if ('$patch' in value) return undefined;
  const entries = Object.entries(value).map(([key, field]) => [key, withoutDirectives(field)]);
  return Object.fromEntries(entries.filter(([, field]) => field !== undefined));
}

function mergeList(current: unknown[], patch: unknown[], { mergeKey, type }: SchemaField): unknown[] {
  const isDirective = (item: unknown): item is JsonObject => isJsonObject(item) && '$patch' in item;
  const items = patch.filter((item) => !isDirective(item));
  let merged = [...current];
  for (const item of patch.filter(isDirective)) {
    if (item.$patch === 'replace') return items;
    if (item.$patch === 'merge') throw new PatchError('merging lists cannot yet be specified in the patch');
    if (item.$patch !== 'delete') throw unknownDirective(item);
    const identity = identityOf(item, mergeKey);
    merged = merged.filter((each) => identityOf(each, mergeKey) !== identity);
  }
  for (const item of items) {
    const identity = identityOf(item, mergeKey);
    const index = merged.findIndex((each) => identityOf(each, mergeKey) === identity);
    if (index < 0) merged.push(item);
    else if (mergeKey) merged[index] = strategicMerge(merged[index] as object, item as JsonObject, type.element);
  }
  return arrange(merged, items, current, mergeKey);
}

/**
 * Items that `order` names follow it. The others keep their places relative to items that the server already had,
 * and yield to new ones: so a container added by a patch comes first.
 */
function arrange(items: unknown[], order: unknown[], server: unknown[], mergeKey: string | undefined): unknown[] {
  const positionIn = (list: unknown[]): ((item: unknown) => number) => {
    const identities = list.map((item) => identityOf(item, mergeKey));
    return (item) => identities.indexOf(identityOf(item, mergeKey));
  };
  const [inOrder, onServer] = [positionIn(order), positionIn(server)];
  const named = items.filter((item) => inOrder(item) >= 0).sort((a, b) => inOrder(a) - inOrder(b));
  const others = items.filter((item) => inOrder(item) < 0);
  const arranged: unknown[] = [];
  for (const item of named) {
    while (others.length > 0 && onServer(others[0]) >= 0 && onServer(others[0]) < onServer(item)) {
      arranged.push(others.shift());
    }
    arranged.push(item);
  }
  return [...arranged, ...others];
}
