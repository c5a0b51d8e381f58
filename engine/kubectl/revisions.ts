import { controllerOf, sameValue } from '../api/objects.ts';
import type {
  ControllerRevision,
  DaemonSet,
  Deployment,
  Kind,
  KubeObject,
  ObjectOf,
  PodTemplateSpec,
  ReplicaSet,
  StatefulSet,
} from '../api/types/index.ts';
import { POD_TEMPLATE_HASH_LABEL } from '../api/well-known.ts';
import type { Store } from '../apiserver/store.ts';
import { revisionOf } from '../controllers/deployment/revisions.ts';

export const CHANGE_CAUSE_ANNOTATION = 'kubernetes.io/change-cause';

/** The kinds that keep a history of their templates. */
export type RolledOut = Deployment | DaemonSet | StatefulSet;

export interface Revision {
  readonly number: number;
  readonly template: PodTemplateSpec;
  /** The object that remembers it. */
  readonly record: ReplicaSet | ControllerRevision;
}

export function isRolledOut(object: KubeObject): object is RolledOut {
  return object.kind === 'Deployment' || object.kind === 'DaemonSet' || object.kind === 'StatefulSet';
}

export function controlledObjects<K extends Kind>(store: Store, { metadata }: KubeObject, kind: K): ObjectOf<K>[] {
  return store.list(kind, metadata.namespace).filter((object) => controllerOf(object)?.uid === metadata.uid);
}

/** A ReplicaSet's template as its Deployment had it. */
export function withoutTemplateHash({ metadata, spec }: PodTemplateSpec): PodTemplateSpec {
  const { [POD_TEMPLATE_HASH_LABEL]: _hash, ...labels } = metadata.labels ?? {};
  return { metadata: { ...metadata, labels }, spec };
}

export function isCurrentTemplate(owner: RolledOut, template: PodTemplateSpec): boolean {
  return sameValue(withoutTemplateHash(owner.spec.template), withoutTemplateHash(template));
}

/** Oldest first. */
export function revisionsOf(store: Store, owner: RolledOut): Revision[] {
  const revisions: Revision[] =
    owner.kind === 'Deployment'
      ? controlledObjects(store, owner, 'ReplicaSet').map((record) => ({
          number: revisionOf(record),
          template: record.spec.template,
          record,
        }))
      : controlledObjects(store, owner, 'ControllerRevision').map((record) => {
          const { metadata, spec } = record.data.spec.template;
          return { number: record.revision, template: { metadata, spec }, record };
        });
  return revisions.sort((a, b) => a.number - b.number);
}
