import { controllerReference, sameValue } from '../../api/objects.ts';
import type { Deployment, Draft, PodTemplateSpec, ReplicaSet } from '../../api/types/index.ts';
import { POD_TEMPLATE_HASH_LABEL, REVISION_ANNOTATION } from '../../api/well-known.ts';
import { withAnnotations } from '../common/metadata.ts';
import { nameWithHash, templateHash } from '../common/template-hash.ts';
import { DESIRED_REPLICAS, MAX_REPLICAS, sizeAnnotations } from './replicas.ts';

const REVISION_HISTORY = 'deployment.kubernetes.io/revision-history';
const MAX_HISTORY_LENGTH = 2000;
/** Annotations that pass neither from a Deployment to its ReplicaSet nor, in a rollback, the other way. */
export const NOT_INHERITED = new Set([
  'kubectl.kubernetes.io/last-applied-configuration',
  'deprecated.deployment.rollback.to',
  REVISION_ANNOTATION,
  REVISION_HISTORY,
  DESIRED_REPLICAS,
  MAX_REPLICAS,
]);

export function revisionOf({ metadata }: ReplicaSet): number {
  return Number(metadata.annotations?.[REVISION_ANNOTATION]) || 0;
}

function withHash({ metadata, spec }: PodTemplateSpec, hash: string): PodTemplateSpec {
  return { metadata: { ...metadata, labels: { ...metadata.labels, [POD_TEMPLATE_HASH_LABEL]: hash } }, spec };
}

export function runsTemplateOf(deployment: Deployment, replicaSet: ReplicaSet): boolean {
  return sameValue(withHash(deployment.spec.template, ''), withHash(replicaSet.spec.template, ''));
}

/** The change cause among them is what `kubectl rollout history` shows. */
function inheritedAnnotations({ metadata }: Deployment): Record<string, string> {
  return Object.fromEntries(Object.entries(metadata.annotations ?? {}).filter(([key]) => !NOT_INHERITED.has(key)));
}

/** An existing ReplicaSet as the Deployment's newest. After a rollback it notes the numbers that it had before. */
export function asRevision(deployment: Deployment, replicaSet: ReplicaSet, revision: number): ReplicaSet {
  const annotations = inheritedAnnotations(deployment);
  const previous = revisionOf(replicaSet);
  if (previous < revision) {
    annotations[REVISION_ANNOTATION] = String(revision);
    if (previous > 0) {
      const history = [...(replicaSet.metadata.annotations?.[REVISION_HISTORY]?.split(',') ?? []), previous];
      while (history.join().length > MAX_HISTORY_LENGTH) history.shift();
      annotations[REVISION_HISTORY] = history.join();
    }
  }
  const spec = { ...replicaSet.spec, minReadySeconds: deployment.spec.minReadySeconds };
  return withAnnotations({ ...replicaSet, spec }, annotations);
}

export function newReplicaSetName({ metadata, spec, status }: Deployment): string {
  return nameWithHash(metadata.name, templateHash(spec.template, status.collisionCount));
}

export function draftReplicaSet(deployment: Deployment, revision: number, replicas: number): Draft<'ReplicaSet'> {
  const { selector, minReadySeconds } = deployment.spec;
  const hash = templateHash(deployment.spec.template, deployment.status.collisionCount);
  const template = withHash(deployment.spec.template, hash);
  return {
    kind: 'ReplicaSet',
    metadata: {
      name: newReplicaSetName(deployment),
      namespace: deployment.metadata.namespace,
      labels: template.metadata.labels,
      annotations: {
        ...inheritedAnnotations(deployment),
        ...sizeAnnotations(deployment),
        [REVISION_ANNOTATION]: String(revision),
      },
      ownerReferences: [controllerReference(deployment)],
    },
    spec: {
      replicas,
      minReadySeconds,
      selector: { ...selector, matchLabels: { ...selector.matchLabels, [POD_TEMPLATE_HASH_LABEL]: hash } },
      template,
    },
  };
}
