import { findCondition, isConditionTrue } from '../../api/conditions.ts';
import { controllerOf, objectKey } from '../../api/objects.ts';
import { isActive } from '../../api/pods.ts';
import type { ObjectOf } from '../../api/types/index.ts';
import { type Named, named, timeOrNull } from '../../apiserver/departures/causes.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { type Causes, type Link, type Refuser, withChapters } from './chain.ts';

const WORKLOADS = ['Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'ReplicaSet'] as const;
type WorkloadKind = (typeof WORKLOADS)[number];
type Workload = ObjectOf<WorkloadKind>;

/** By the message, which is all that an imported ReplicaSet keeps. */
const REFUSERS: readonly (readonly [Refuser, RegExp])[] = [
  ['quota', /forbidden: (exceeded|failed|status unknown for) quota: /],
  ['limitRange', /forbidden: .*(usage|request ratio) per (Container|Pod) is /],
  ['priorityClass', /forbidden: no PriorityClass with name /],
  ['serviceAccount', /forbidden: error looking up service account /],
];

export function refusedLink(object: Named, { message, at }: { message: string; at: number | null }): Link {
  const [refuser = 'other'] = REFUSERS.find(([, pattern]) => pattern.test(message)) ?? [];
  return { type: 'refused', refuser, message, object, at };
}

/** The kinds that `deploy/web`, or a bare `web`, may mean. */
export function parseWorkload(text: string): { kinds: WorkloadKind[]; name: string } {
  const slash = text.indexOf('/');
  const word = text
    .slice(0, Math.max(0, slash))
    .toLowerCase()
    .replace(/\.(apps|batch)$/, '');
  const isMeant = (kind: WorkloadKind): boolean =>
    slash < 0 || [kind.toLowerCase(), KINDS[kind].plural, ...KINDS[kind].shortNames].includes(word);
  return { kinds: WORKLOADS.filter(isMeant), name: text.slice(slash + 1) };
}

function wantedBy(workload: Workload): number {
  if (workload.kind === 'DaemonSet') return workload.status.desiredNumberScheduled;
  if (workload.kind !== 'Job') return workload.spec.replicas;
  const { parallelism = 1, completions, suspend } = workload.spec;
  const { succeeded = 0 } = workload.status;
  if (suspend || isConditionTrue(workload, 'Complete') || isConditionTrue(workload, 'Failed')) return 0;
  if (completions === undefined) return succeeded > 0 ? 0 : parallelism;
  return Math.min(parallelism, completions - succeeded);
}

/** The workload itself, or a Deployment's ReplicaSets. */
function makersOf({ store }: Cluster, workload: Workload): Workload[] {
  if (workload.kind !== 'Deployment') return [workload];
  const { namespace, uid } = workload.metadata;
  return store.list('ReplicaSet', namespace).filter((each) => controllerOf(each)?.uid === uid);
}

function activePodsOf({ store }: Cluster, makers: readonly Workload[]): ObjectOf<'Pod'>[] {
  const uids = new Set<string | undefined>(makers.map(({ metadata }) => metadata.uid));
  return [...store.all('Pod').values()].filter((pod) => isActive(pod) && uids.has(controllerOf(pod)?.uid));
}

/** The refusal that keeps a controller short of pods, if one does. */
export function refusedLinks(cluster: Cluster, namespace: string, owner: Named): Link[] {
  const kind = WORKLOADS.find((each) => each === owner.kind);
  const maker = kind && cluster.store.get(kind, owner.name, namespace);
  if (!maker) return [];
  const refusal = cluster.api.departures.refusalOf(owner, namespace);
  const failure = maker.kind === 'ReplicaSet' ? findCondition(maker, 'ReplicaFailure') : undefined;
  const reported = failure?.message && { message: failure.message, at: timeOrNull(failure.lastTransitionTime) };
  const known = reported || (refusal?.ownerUid === maker.metadata.uid && refusal);
  return known && activePodsOf(cluster, [maker]).length < wantedBy(maker) ? [refusedLink(named(maker), known)] : [];
}

function liveCauses(cluster: Cluster, namespace: string, workload: Workload): Pick<Causes, 'state' | 'chain'> {
  const makers = makersOf(cluster, workload);
  const pods = activePodsOf(cluster, makers);
  const wanted = wantedBy(workload);
  const stamp = { object: named(workload), at: null };
  const links = makers.flatMap((maker) => refusedLinks(cluster, namespace, named(maker)));
  const isShort = pods.length < wanted || links.length > 0;
  if (isShort && links.length === 0) {
    const isDown = !cluster.sim.processes.areRunning(['kube-controller-manager']);
    links.push({ type: isDown ? 'noControllers' : 'unexplained', ...stamp });
  }
  const unplaced = pods.filter(({ spec }) => !spec.nodeName);
  if (unplaced[0])
    links.push({ type: 'unplaced', count: unplaced.length, example: unplaced[0].metadata.name, ...stamp });
  const example = links.length === 0 ? pods[0]?.metadata.name : undefined;
  const count: Link = { type: 'pods', wanted, existing: pods.length, example, ...stamp };
  return { state: isShort ? 'short' : 'whole', chain: withChapters([count, ...links]) };
}

export function workloadCauses(cluster: Cluster, namespace: string, text: string): Causes | undefined {
  const { kinds, name } = parseWorkload(text);
  const key = objectKey(namespace, name);
  for (const kind of kinds) {
    const workload = cluster.store.get(kind, name, namespace);
    if (workload) return { kind, key, ...liveCauses(cluster, namespace, workload) };
  }
  for (const kind of kinds) {
    const record = cluster.api.departures.of({ kind, name }, namespace);
    if (record) return { kind, key, state: 'gone', chain: withChapters(record.steps) };
  }
  // A StatefulSet's pod has a known name before it exists.
  const [, set] = /^([^/]+)-\d+$/.exec(text) ?? [];
  const isRefused = (link: Link): boolean => link.type === 'refused' && link.message.includes(`"${name}"`);
  const links = set ? refusedLinks(cluster, namespace, { kind: 'StatefulSet', name: set }).filter(isRefused) : [];
  if (links.length === 0 || cluster.api.departures.of({ kind: 'Pod', name }, namespace)) return undefined;
  return { kind: 'Pod', key, state: 'refused', chain: withChapters(links) };
}
