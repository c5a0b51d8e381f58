import type { KubeObject, LimitRange, ObjectOf, ResourceQuota } from '../../api/types/index.ts';
import type { Index, Store } from '../store.ts';

const NONE: readonly never[] = [];

/** A look-up of a namespace's objects of one kind, in order of name. A cluster that has none builds no index. */
function inNamespace<K extends 'LimitRange' | 'ResourceQuota'>(
  kind: K,
): (store: Store, namespace: string | undefined) => readonly ObjectOf<K>[] {
  const indexes = new WeakMap<Store, Index<ObjectOf<K>>>();
  return (store, namespace) => {
    if (!namespace || store.all(kind).size === 0) return NONE;
    const index = indexes.get(store) ?? store.index(kind, ({ metadata }: KubeObject) => [metadata.namespace ?? '']);
    indexes.set(store, index);
    return index(namespace);
  };
}

type Policies<T> = (store: Store, namespace: string | undefined) => readonly T[];

export const limitRangesIn: Policies<LimitRange> = inNamespace('LimitRange');
export const quotasIn: Policies<ResourceQuota> = inNamespace('ResourceQuota');
