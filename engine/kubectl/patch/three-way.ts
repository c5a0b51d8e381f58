import { isJsonObject, type JsonObject, setKey } from '../../api/manifest/json.ts';
import { compareStrings, lookup, sameValue } from '../../api/objects.ts';
import { fieldOf, type SchemaField, type SchemaType } from '../../apiserver/schema/index.ts';
import { DELETE_VALUES, identityOf, SET_ORDER } from './strategic-merge.ts';

/** The three versions that `kubectl apply` compares. */
export interface Versions<T> {
  readonly lastApplied: T;
  readonly wanted: T;
  readonly live: T;
}

/**
 * The strategic merge patch that sets what is wanted and differs from the live object, and deletes what was last
 * applied and is wanted no more. Fields that others set are left alone.
 */
export function threeWayPatch(versions: Versions<JsonObject>, type?: SchemaType, retainKeys = false): JsonObject {
  const patch: JsonObject = {};
  for (const [key, wanted] of Object.entries(versions.wanted)) {
    const [last, live, field] = [lookup(versions.lastApplied, key), lookup(versions.live, key), fieldOf(type, key)];
    const strategy = field?.patchStrategy ?? [];
    if (isJsonObject(wanted) && isJsonObject(live) && !strategy.includes('replace')) {
      const lastApplied = isJsonObject(last) ? last : {};
      const inner = threeWayPatch({ lastApplied, wanted, live }, field?.type, strategy.includes('retainKeys'));
      if (Object.keys(inner).length > 0) setKey(patch, key, inner);
    } else if (Array.isArray(wanted) && Array.isArray(live) && field && strategy.includes('merge')) {
      Object.assign(patch, listPatch({ lastApplied: Array.isArray(last) ? last : [], wanted, live }, field));
    } else if (!sameValue(wanted, live)) setKey(patch, key, wanted);
  }

  const isUnwanted = (key: string): boolean => !Object.hasOwn(versions.wanted, key);
  for (const key of Object.keys(versions.lastApplied).filter(isUnwanted)) setKey(patch, key, null);
  if (retainKeys && (Object.keys(patch).length > 0 || Object.keys(versions.live).some(isUnwanted))) {
    const kept = Object.keys(versions.wanted).filter((key) => versions.wanted[key] !== null);
    if (kept.length > 0) patch.$retainKeys = kept.sort(compareStrings);
  }
  return patch;
}

function listPatch(versions: Versions<unknown[]>, { name, mergeKey, type, patchStrategy }: SchemaField): JsonObject {
  const identities = (list: unknown[]): unknown[] => list.map((item) => identityOf(item, mergeKey));
  const [lastIds, wantedIds, liveIds] = [
    identities(versions.lastApplied),
    identities(versions.wanted),
    identities(versions.live),
  ];
  const changes = versions.wanted.flatMap((wanted, index) => {
    const identity = wantedIds[index];
    // Ports may share a number. The second of those wanted is compared with the second of the others.
    const repeat = wantedIds.slice(0, index).filter((each) => each === identity).length;
    const find = (list: unknown[], ids: unknown[]): unknown => list.filter((_, at) => ids[at] === identity)[repeat];
    const live = find(versions.live, liveIds);
    if (live === undefined) return [wanted];
    if (!mergeKey) return [];
    const item = { lastApplied: find(versions.lastApplied, lastIds) ?? {}, wanted, live } as Versions<JsonObject>;
    const patch = threeWayPatch(item, type.element, patchStrategy.includes('retainKeys'));
    return Object.keys(patch).length > 0 ? [{ ...patch, [mergeKey]: identity }] : [];
  });

  const removed = lastIds.filter((identity) => !wantedIds.includes(identity));
  const patch: JsonObject = {};
  if (mergeKey) changes.push(...removed.map((identity) => ({ $patch: 'delete', [mergeKey]: identity })));
  else if (removed.length > 0) patch[DELETE_VALUES + name] = removed;
  if (changes.length > 0) patch[name] = changes;
  if (wantedIds.length > 0 && (Object.keys(patch).length > 0 || !sameValue(wantedIds, liveIds))) {
    patch[SET_ORDER + name] = mergeKey ? wantedIds.map((identity) => ({ [mergeKey]: identity })) : wantedIds;
  }
  return patch;
}
