import { controllerOf } from '../../api/objects.ts';
import type { Kind, KubeObject, ObjectOf, Pod } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import type { Store } from '../../apiserver/store.ts';

/** The objects of one kind, by who controls them. Both lists are in key order. */
export interface Children<T extends KubeObject> {
  readonly kind: Kind;
  of(owner: KubeObject): T[];
  orphansIn(namespace: string | undefined): T[];
}

export function indexChildren<K extends Kind>(store: Store, kind: K): Children<ObjectOf<K>> {
  const index = store.index(kind, (child) => [controllerOf(child)?.uid ?? `/${child.metadata.namespace}`]);
  return {
    kind,
    of: ({ metadata }) => index(metadata.uid).filter((child) => child.metadata.namespace === metadata.namespace),
    orphansIn: (namespace) => index(`/${namespace}`),
  };
}

/** The workload controllers share one index of pods, as the real ones share an informer. */
export interface WorkloadContext extends Context {
  readonly pods: Children<Pod>;
}
