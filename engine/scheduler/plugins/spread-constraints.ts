import { matchesRequiredAffinity, requiredTerms } from '../../api/node-affinity.ts';
import { controllerOf, lookup } from '../../api/objects.ts';
import { hasLabels, isEmptySelector, matchesSelector } from '../../api/selectors.ts';
import { findUntoleratedTaint } from '../../api/taints.ts';
import type { LabelSelector, Pod, Requirement, TopologySpreadConstraint } from '../../api/types/index.ts';
import { HOSTNAME_LABEL, ZONE_LABEL } from '../../api/well-known.ts';
import type { Store } from '../../apiserver/store.ts';
import type { Cache } from '../cache/cache.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import type { NodeList } from '../cache/node-list.ts';

export type Constraint = TopologySpreadConstraint;

function equalities(labels: Iterable<[string, string | undefined]>): Requirement[] {
  return [...labels].flatMap(([key, value]) => (value === undefined ? [] : { key, operator: 'In', values: [value] }));
}

function narrowed(selector: LabelSelector, more: Requirement[]): LabelSelector {
  return { ...selector, matchExpressions: [...(selector.matchExpressions ?? []), ...more] };
}

/** The pod's own constraints of one kind, with `matchLabelKeys` folded into their selectors. */
export function ownConstraints({ metadata, spec }: Pod, action: Constraint['whenUnsatisfiable']): Constraint[] {
  return (spec.topologySpreadConstraints ?? [])
    .filter(({ whenUnsatisfiable }) => whenUnsatisfiable === action)
    .map((constraint) => {
      const { labelSelector, matchLabelKeys } = constraint;
      if (!labelSelector || !matchLabelKeys) return constraint;
      const own = equalities(matchLabelKeys.map((key) => [key, lookup(metadata.labels, key)]));
      return { ...constraint, labelSelector: narrowed(labelSelector, own) };
    });
}

/** The pod's siblings: those that its Services and its ReplicaSet or StatefulSet also select. */
function siblingSelector(pod: Pod, store: Store): LabelSelector {
  const { namespace, labels } = pod.metadata;
  const fromServices: Requirement[] = [];
  for (const { metadata, spec } of store.all('Service').values()) {
    if (metadata.namespace !== namespace || !spec.selector || !hasLabels(spec.selector, labels)) continue;
    fromServices.push(...equalities(Object.entries(spec.selector)));
  }
  const owner = controllerOf(pod);
  const isReplicated = owner?.kind === 'ReplicaSet' || owner?.kind === 'StatefulSet';
  const workload = isReplicated
    ? store.get(owner.kind as 'ReplicaSet' | 'StatefulSet', owner.name, namespace)
    : undefined;
  return narrowed(workload?.spec.selector ?? {}, fromServices);
}

/** The defaults of a profile that lists none. This is what spreads a Deployment's replicas. */
export const SYSTEM_DEFAULTS: readonly Constraint[] = [
  { topologyKey: HOSTNAME_LABEL, maxSkew: 3, whenUnsatisfiable: 'ScheduleAnyway' },
  { topologyKey: ZONE_LABEL, maxSkew: 5, whenUnsatisfiable: 'ScheduleAnyway' },
];

/** What a pod with no constraints of its own gets. */
export function defaultConstraints(pod: Pod, defaults: readonly Constraint[], store: Store): Constraint[] {
  const labelSelector = siblingSelector(pod, store);
  if (isEmptySelector(labelSelector)) return [];
  return defaults.map((constraint) => ({ ...constraint, labelSelector }));
}

/** Tests whether a node has the topology key of every constraint. */
export function hasTopologies(constraints: readonly Constraint[], list: NodeList): (node: NodeInfo) => boolean {
  const keys = constraints.map(({ topologyKey }) => topologyKey);
  const hasAll = list.rememberByNode(`has ${JSON.stringify(keys)}`, ({ labels }) =>
    Number(keys.every((key) => labels.has(key))),
  );
  return ({ index }) => hasAll[index] === 1;
}

/** The nodes that count towards a constraint's skew. */
export interface Eligible {
  /** By `NodeInfo.index`. */
  readonly nodes: readonly boolean[];
  /** The domains that have such a node. */
  readonly domains: readonly number[];
}

/** A node must have the keys of `required`. By default it must also suit the pod's affinity, tainted or not. */
export function eligibleFor(
  { spec }: Pod,
  constraint: Constraint,
  required: readonly Constraint[],
  list: NodeList,
): Eligible {
  const { topologyKey, nodeAffinityPolicy, nodeTaintsPolicy } = constraint;
  const [byAffinity, byTaints] = [nodeAffinityPolicy !== 'Ignore', nodeTaintsPolicy === 'Honor'];
  const question = JSON.stringify([
    topologyKey,
    required.map((each) => each.topologyKey),
    byAffinity && [spec.nodeSelector, requiredTerms(spec)],
    byTaints && spec.tolerations,
  ]);
  return list.remember(`eligible ${question}`, () => {
    const [topology, hasKeys] = [list.topology(topologyKey), hasTopologies(required, list)];
    const nodes = list.nodes.map(
      (info) =>
        hasKeys(info) &&
        (!byAffinity || matchesRequiredAffinity(spec, info.node)) &&
        !(byTaints && findUntoleratedTaint(info.taints, spec.tolerations)),
    );
    const domains = new Set(list.nodes.filter(({ index }) => nodes[index]).map((node) => topology.domainOf(node)));
    return { nodes, domains: [...domains] };
  });
}

/** How many pods each node has that the constraint counts: in the pod's namespace, and not terminating. */
export function matchesByNode(pod: Pod, { labelSelector }: Constraint, cache: Cache): ReadonlyMap<NodeInfo, number> {
  const groups = (labelSelector && isEmptySelector(labelSelector) ? [] : cache.podsNear(labelSelector)).filter(
    ({ value }) =>
      value.namespace === pod.metadata.namespace &&
      !value.isTerminating &&
      matchesSelector(labelSelector, value.labels),
  );
  if (groups.length === 1 && groups[0]) return groups[0].byNode;
  const counts = new Map<NodeInfo, number>();
  for (const { byNode } of groups)
    for (const [node, count] of byNode) counts.set(node, (counts.get(node) ?? 0) + count);
  return counts;
}
