import { controllerReference } from '../../api/objects.ts';
import type { ControllerRevision, Draft, Labels, Pod, StatefulSet } from '../../api/types/index.ts';
import { REVISION_HASH_LABEL } from '../common/history.ts';
import { nonEmpty } from '../common/metadata.ts';

export const POD_NAME_LABEL = 'statefulset.kubernetes.io/pod-name';
const POD_INDEX_LABEL = 'apps.kubernetes.io/pod-index';

/** A StatefulSet claims only pods that are named `<set>-<ordinal>`. */
export function ordinalOf(set: StatefulSet, pod: Pod): number {
  return Number(pod.metadata.name.slice(set.metadata.name.length + 1));
}

export function podName(set: StatefulSet, ordinal: number): string {
  return `${set.metadata.name}-${ordinal}`;
}

export function identityLabels(set: StatefulSet, ordinal: number): Labels {
  return { [POD_NAME_LABEL]: podName(set, ordinal), [POD_INDEX_LABEL]: String(ordinal) };
}

export function revisionOf(pod: Pod): string | undefined {
  return pod.metadata.labels?.[REVISION_HASH_LABEL];
}

/** The pod for one ordinal. It names its claims, so that its mounts are valid, though no claim is made. */
export function statefulPod(set: StatefulSet, ordinal: number, revision: ControllerRevision): Draft<'Pod'> {
  const { metadata, spec } = revision.data.spec.template;
  const name = podName(set, ordinal);
  const claims = set.spec.volumeClaimTemplates?.map((claim) => claim.metadata?.name ?? '') ?? [];
  const volumes = [
    ...claims.map((claim) => ({ name: claim, persistentVolumeClaim: { claimName: `${claim}-${name}` } })),
    ...(spec.volumes?.filter((volume) => !claims.includes(volume.name)) ?? []),
  ];
  return {
    kind: 'Pod',
    metadata: {
      name,
      generateName: `${set.metadata.name}-`,
      namespace: set.metadata.namespace,
      labels: { ...metadata.labels, ...identityLabels(set, ordinal), [REVISION_HASH_LABEL]: revision.metadata.name },
      annotations: metadata.annotations,
      finalizers: metadata.finalizers,
      ownerReferences: [controllerReference(set)],
    },
    spec: { ...spec, hostname: name, subdomain: set.spec.serviceName || undefined, volumes: nonEmpty(volumes) },
  };
}
