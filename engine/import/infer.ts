// Objects that the real cluster must have had, worked out from those in the dump.
import { controllerOf, controllerReference, keyOf } from '../api/objects.ts';
import { podSpecOf } from '../api/pods.ts';
import type {
  ControllerRevision,
  DaemonSet,
  Deployment,
  Draft,
  Kind,
  KubeObject,
  Labels,
  Pod,
  PodTemplateSpec,
  StatefulSet,
} from '../api/types/index.ts';
import { POD_TEMPLATE_HASH_LABEL, REVISION_ANNOTATION } from '../api/well-known.ts';
import { applyDefaults } from '../apiserver/kinds/defaults.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { REVISION_HASH_LABEL } from '../controllers/common/history.ts';
import { attempt } from '../controllers/common/sync-queue.ts';
import { nameWithHash } from '../controllers/common/template-hash.ts';
import { draftReplicaSet } from '../controllers/deployment/revisions.ts';
import { randomUid } from '../sim/random.ts';
import { DumpError } from './dump.ts';
import { idOf, ofKind } from './objects.ts';

function groupPods(objects: readonly KubeObject[], groupOf: (pod: Pod) => string | undefined): Map<string, Pod[]> {
  const groups = new Map<string, Pod[]>();
  for (const pod of ofKind(objects, 'Pod')) {
    const group = groupOf(pod);
    if (group !== undefined && !groups.get(group)?.push(pod)) groups.set(group, [pod]);
  }
  return groups;
}

/**
 * Creates the namespaces and classes that objects name, so that admission lets new pods in. Where the dump lists a
 * kind, one that it lacks is truly missing. Returns what it made, and the priority classes whose value it had to guess.
 */
export function createPrerequisites({ api, store }: Cluster, objects: readonly KubeObject[]) {
  const [inferred, guessed]: [string[], string[]] = [[], []];
  const listed = new Set(objects.map(({ kind }) => kind));
  const present = new Set(objects.filter(({ metadata }) => !metadata.namespace).map(idOf));
  const ensure = (draft: Draft<Kind> & { metadata: { name: string } }): boolean => {
    const id = `${draft.kind} ${draft.metadata.name}`;
    if (present.has(id) || store.get(draft.kind, draft.metadata.name)) return false;
    present.add(id);
    const refusal = attempt(() => api.create(draft));
    if (refusal) throw new DumpError({ cause: 'badObject', object: id, detail: refusal.message });
    inferred.push(id);
    return true;
  };
  // Pods first, since admission has written their classes' values into them.
  for (const object of [...ofKind(objects, 'Pod'), ...objects.filter(({ kind }) => kind !== 'Pod')]) {
    if (object.metadata.namespace) ensure({ kind: 'Namespace', metadata: { name: object.metadata.namespace } });
    const { priorityClassName: name, priority, preemptionPolicy, runtimeClassName, overhead } = podSpecOf(object) ?? {};
    if (name && !listed.has('PriorityClass')) {
      const isNew = ensure({ kind: 'PriorityClass', metadata: { name }, value: priority ?? 0, preemptionPolicy });
      if (isNew && priority === undefined) guessed.push(name);
    }
    if (runtimeClassName && !listed.has('RuntimeClass')) {
      const fields = { handler: 'unknown', overhead: overhead && { podFixed: overhead } };
      ensure({ kind: 'RuntimeClass', metadata: { name: runtimeClassName }, ...fields });
    }
  }
  return { inferred, guessed };
}

/** The ReplicaSet between a Deployment and its pods, if they all run its present template. */
function replicaSetOf(deployment: Deployment, pods: readonly Pod[]): KubeObject[] {
  const [owner, hash] = [pods[0] && controllerOf(pods[0]), pods[0]?.metadata.labels?.[POD_TEMPLATE_HASH_LABEL]];
  const { replicas, updatedReplicas, readyReplicas, availableReplicas } = deployment.status;
  if (!owner || !hash || replicas !== updatedReplicas || pods.some((pod) => controllerOf(pod)?.uid !== owner.uid))
    return [];
  const revision = Number(deployment.metadata.annotations?.[REVISION_ANNOTATION]) || 1;
  const made = applyDefaults(draftReplicaSet(deployment, revision, deployment.spec.replicas));
  const { metadata, spec } = made;
  const { creationTimestamp } = deployment.metadata;
  Object.assign(metadata, { name: owner.name, uid: owner.uid, generation: 1, creationTimestamp });
  for (const labels of [metadata.labels, spec.selector.matchLabels, spec.template.metadata.labels]) {
    Object.assign(labels ?? {}, { [POD_TEMPLATE_HASH_LABEL]: hash });
  }
  return [{ ...made, status: { replicas: replicas ?? 0, readyReplicas, availableReplicas, observedGeneration: 1 } }];
}

/** Without them, a Deployment would start a second set of pods beside those that it has. */
export function missingReplicaSets(objects: readonly KubeObject[]): KubeObject[] {
  if (objects.some(({ kind }) => kind === 'ReplicaSet')) return [];
  const pods = groupPods(objects, (pod) => {
    const owner = controllerOf(pod);
    return owner?.kind === 'ReplicaSet' ? `${pod.metadata.namespace}/${owner.name.replace(/-[^-]*$/, '')}` : undefined;
  });
  return ofKind(objects, 'Deployment').flatMap((each) => replicaSetOf(each, pods.get(keyOf(each)) ?? []));
}

function revisionOf(
  owner: DaemonSet | StatefulSet,
  name: string,
  labels: Labels,
  template: PodTemplateSpec,
  revision: number,
): ControllerRevision {
  const { namespace, creationTimestamp, uid } = owner.metadata;
  const metadata = {
    name,
    namespace,
    creationTimestamp,
    uid: randomUid(0, `${uid}/${name}`),
    resourceVersion: '',
    labels: { ...template.metadata.labels, ...labels },
    ownerReferences: [controllerReference(owner)],
  };
  const data = { spec: { template: { ...template, $patch: 'replace' as const } } };
  return { apiVersion: 'apps/v1', kind: 'ControllerRevision', metadata, data, revision };
}

function daemonSetRevisions(set: DaemonSet, pods: readonly Pod[]): ControllerRevision[] {
  const generation = set.metadata.annotations?.['deprecated.daemonset.template.generation'];
  const generationOf = (pod: Pod): number => Number(pod.metadata.labels?.['pod-template-generation'] ?? 0);
  const newest = pods.toSorted((a, b) => generationOf(b) - generationOf(a))[0];
  const hash = newest?.metadata.labels?.[REVISION_HASH_LABEL];
  if (!hash || !(set.status.updatedNumberScheduled || String(generationOf(newest)) === generation)) return [];
  return [
    revisionOf(set, nameWithHash(set.metadata.name, hash), { [REVISION_HASH_LABEL]: hash }, set.spec.template, 1),
  ];
}

function statefulSetRevisions(set: StatefulSet, pods: readonly Pod[]): ControllerRevision[] {
  const { currentRevision, updateRevision } = set.status;
  const { template } = set.spec;
  if (!updateRevision) return [];
  const old = pods.find((pod) => pod.metadata.labels?.[REVISION_HASH_LABEL] === currentRevision);
  if (!old || !currentRevision || currentRevision === updateRevision)
    return [revisionOf(set, updateRevision, {}, template, 1)];
  // Only a pod that still runs the former template can tell what it was.
  const { nodeName: _node, hostname: _host, subdomain: _domain, ...spec } = old.spec;
  return [
    revisionOf(set, currentRevision, {}, { ...template, spec }, 1),
    revisionOf(set, updateRevision, {}, template, 2),
  ];
}

/** Revisions under the real hashes. Ours differ, so that with them every pod would look out of date. */
export function revisionsFor(objects: readonly KubeObject[]): ControllerRevision[] {
  const pods = groupPods(objects, (pod) => controllerOf(pod)?.uid);
  return [
    ...ofKind(objects, 'DaemonSet').flatMap((set) => daemonSetRevisions(set, pods.get(set.metadata.uid) ?? [])),
    ...ofKind(objects, 'StatefulSet').flatMap((set) => statefulSetRevisions(set, pods.get(set.metadata.uid) ?? [])),
  ];
}
