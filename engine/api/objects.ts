import type { KubeObject, ObjectReference, OwnerReference } from './types/index.ts';

// One write asks for its object's key many times, and a Map is slow to look up a string that it has not seen.
const latest = { namespace: '', name: '', key: '' };

/** `namespace/name`, or the bare name of a cluster-scoped object. */
export function objectKey(namespace: string | undefined, name: string): string {
  if (!namespace) return name;
  if (name !== latest.name || namespace !== latest.namespace) {
    latest.namespace = namespace;
    latest.name = name;
    latest.key = `${namespace}/${name}`;
  }
  return latest.key;
}

export function keyOf({ metadata }: KubeObject): string {
  return objectKey(metadata.namespace, metadata.name);
}

/** Orders by code unit, as Go and etcd do, and never by the reader's locale. */
export function compareStrings(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Reads a map whose keys come from users, to whom `constructor` is a key like any other. */
export function lookup<V>(map: Readonly<Record<string, V>> | undefined, key: string): V | undefined {
  return map !== undefined && Object.hasOwn(map, key) ? map[key] : undefined;
}

export function controllerOf({ metadata }: KubeObject): OwnerReference | undefined {
  return metadata.ownerReferences?.find((owner) => owner.controller);
}

export function controllerReference({ apiVersion, kind, metadata: { name, uid } }: KubeObject): OwnerReference {
  return { apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true };
}

/** An empty uid or resourceVersion is left out, as some components do in their events. */
export function referenceTo({ apiVersion, kind, metadata }: KubeObject): ObjectReference {
  const { name, namespace, uid, resourceVersion } = metadata;
  return { apiVersion, kind, name, namespace, uid: uid || undefined, resourceVersion: resourceVersion || undefined };
}

/** Equality of API values, where a field set to `undefined` is the same as an absent one. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, i) => sameValue(x, b[i]));
  }
  const left = a as Record<string, unknown>;
  const right = b as Record<string, unknown>;
  for (const key in left) if (!sameValue(left[key], lookup(right, key))) return false;
  for (const key in right) if (right[key] !== undefined && !Object.hasOwn(left, key)) return false;
  return true;
}
