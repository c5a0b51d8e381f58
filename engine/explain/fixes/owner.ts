// Which object holds a pod's spec, and a stand-in for it if it is not in the cluster.
import { requiredTerms } from '../../api/node-affinity.ts';
import { controllerOf, controllerReference } from '../../api/objects.ts';
import { isActive } from '../../api/pods.ts';
import type { Draft, KubeObject, Pod, PodSpec } from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import type { Target } from '../types.ts';
import { specAsWritten, unlessEmpty } from './spec-edits.ts';

const WORKLOADS = ['Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job'] as const;
export type WorkloadKind = (typeof WORKLOADS)[number];
export type Workload = Extract<KubeObject, { kind: WorkloadKind }>;

import { POD_TEMPLATE_HASH_LABEL } from '../../api/well-known.ts';

/** Labels that a controller gives each pod, and that are not in its template. */
const PER_POD_LABEL =
  /^(controller-revision-hash|pod-template-generation)$|\/(pod-name|pod-index|job-completion-index)$/;

const isWorkload = (kind: string): kind is WorkloadKind => WORKLOADS.includes(kind as WorkloadKind);

export function workloadOf({ store }: Cluster, { kind, name, namespace }: Target): Workload | undefined {
  return isWorkload(kind) ? store.get(kind, name, namespace) : undefined;
}

export function targetOf({ store }: Cluster, pod: Pod): Target {
  const { namespace = '', labels } = pod.metadata;
  let { kind, name } = controllerOf(pod) ?? { kind: 'Pod', name: pod.metadata.name };
  if (kind === 'ReplicaSet') {
    const set = store.get('ReplicaSet', name, namespace);
    const suffix = `-${labels?.[POD_TEMPLATE_HASH_LABEL]}`;
    const inferred = name.endsWith(suffix) ? { kind: 'Deployment', name: name.slice(0, -suffix.length) } : undefined;
    ({ kind, name } = (set ? controllerOf(set) : inferred) ?? { kind, name });
  }
  return { kind, name, namespace, ...(isWorkload(kind) && !store.get(kind, name, namespace) && { isInferred: true }) };
}

/** Whether the pod is the target, or one of its pods. */
export function belongsTo(cluster: Cluster, pod: Pod, target: Target): boolean {
  if (pod.metadata.namespace !== target.namespace) return false;
  const { kind, name } = targetOf(cluster, pod);
  return kind === target.kind && name === target.name;
}

/** The pod's spec without what admission and its controller added. */
function templateSpec(pod: Pod, kind: string): PodSpec {
  const { priority: _value, preemptionPolicy: _policy, hostname: _name, ...spec } = specAsWritten(pod);
  const tolerations = spec.tolerations?.filter(
    ({ key, tolerationSeconds }) =>
      !key?.startsWith('node.kubernetes.io/') || (kind !== 'DaemonSet' && tolerationSeconds !== 300),
  );
  if (kind === 'DaemonSet' && requiredTerms(spec)) spec.affinity = { ...spec.affinity, nodeAffinity: undefined };
  return JSON.parse(JSON.stringify({ ...spec, tolerations: unlessEmpty(tolerations) }));
}

/** Puts into a fork the owners that the pod names and the cluster lacks, so that a command on them can be tried. */
export function addStandIns(fork: Cluster, pod: Pod, target: Target): void {
  const { api, store } = fork;
  const { namespace } = target;
  const owner = controllerOf(pod);
  if (!owner || !isWorkload(owner.kind) || !isWorkload(target.kind)) return;
  const labels = Object.fromEntries(
    Object.entries(pod.metadata.labels ?? {}).filter(([key]) => !PER_POD_LABEL.test(key)),
  );
  const pods = store.list('Pod', namespace).filter((each) => isActive(each) && belongsTo(fork, each, target));
  const standIn = (
    kind: WorkloadKind,
    name: string,
    matchLabels: typeof labels,
    count: number,
    uid?: string,
  ): Workload => {
    const template = { metadata: { labels: matchLabels }, spec: templateSpec(pod, kind) };
    const size =
      kind === 'Job' ? { parallelism: count, manualSelector: true } : kind === 'DaemonSet' ? {} : { replicas: count };
    // Its revisions are unknown, so a rolling update would begin before any fix.
    const strategy = kind === 'StatefulSet' || kind === 'DaemonSet' ? { updateStrategy: { type: 'OnDelete' } } : {};
    const spec = { selector: { matchLabels }, template, ...size, ...strategy };
    const made = api.create({ kind, metadata: { name, namespace, labels: matchLabels }, spec } as Draft<WorkloadKind>, {
      dryRun: true,
    });
    const metadata = { ...made.metadata, uid: uid ?? made.metadata.uid, resourceVersion: '1' };
    return { ...made, metadata, spec: { ...made.spec, ...(kind === 'Job' && { manualSelector: false }) } } as Workload;
  };
  const { [POD_TEMPLATE_HASH_LABEL]: _hash, ...shared } = labels;
  const set = store.get(owner.kind, owner.name, namespace);
  if (target.isInferred && target.kind === 'Deployment')
    store.put(standIn('Deployment', target.name, shared, pods.length, set && controllerOf(set)?.uid));
  if (set) return;
  const count = pods.filter((each) => controllerOf(each)?.uid === owner.uid).length;
  const direct = standIn(owner.kind, owner.name, labels, count, owner.uid);
  const above = target.kind === owner.kind ? undefined : workloadOf(fork, target);
  store.put({ ...direct, metadata: { ...direct.metadata, ownerReferences: above && [controllerReference(above)] } });
}
