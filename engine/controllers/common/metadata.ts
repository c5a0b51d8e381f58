import { compareStrings } from '../../api/objects.ts';
import type { KubeObject, ObjectMeta, OwnerReference } from '../../api/types/index.ts';

export function withMetadata<T extends KubeObject>(object: T, metadata: Partial<ObjectMeta>): T {
  return { ...object, metadata: { ...object.metadata, ...metadata } };
}

export function withAnnotations<T extends KubeObject>(object: T, annotations: Record<string, string>): T {
  return withMetadata(object, { annotations: { ...object.metadata.annotations, ...annotations } });
}

export function withoutOwners<T extends KubeObject>(object: T, drop: (owner: OwnerReference) => boolean): T {
  const kept = object.metadata.ownerReferences?.filter((owner) => !drop(owner));
  return withMetadata(object, { ownerReferences: nonEmpty(kept) });
}

/** The API leaves an empty list out. */
export function nonEmpty<T>(list: T[] | undefined): T[] | undefined {
  return list?.length ? list : undefined;
}

export function oldestFirst({ metadata: a }: KubeObject, { metadata: b }: KubeObject): number {
  return compareStrings(a.creationTimestamp, b.creationTimestamp) || compareStrings(a.name, b.name);
}
