import { lookup, sameValue } from '../../api/objects.ts';
import { matchesSelector } from '../../api/selectors.ts';
import type { Node, Pod } from '../../api/types/index.ts';
import { HOSTNAME_LABEL } from '../../api/well-known.ts';
import type { Cache } from '../cache/cache.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import { type Filter, gainedTolerations, MAX_SCORE, type Plugin, rejection } from './plugin.ts';
import {
  type Constraint,
  hasTopologies,
  inclusionPolicy,
  matchesByNode,
  ownConstraints,
  systemDefaultConstraints,
} from './spread-constraints.ts';

const MESSAGE = "node(s) didn't match pod topology spread constraints";
const TOO_SKEWED = rejection('PodTopologySpread', MESSAGE, { isResolvable: true });
const NO_LABEL = rejection('PodTopologySpread', `${MESSAGE} (missing required label)`);

function hardConstraints(pod: Pod): Constraint[] {
  return ownConstraints(pod, 'DoNotSchedule');
}

function skewFilter(pod: Pod, constraint: Constraint, all: readonly Constraint[], cache: Cache): Required<Filter> {
  const { topologyKey, labelSelector, maxSkew, minDomains = 1 } = constraint;
  const isIncluded = inclusionPolicy(pod, constraint);
  const isEligible = (node: NodeInfo): boolean => hasTopologies(node, all) && isIncluded(node);
  const counts = new Map<string | undefined, number>();
  let minimum: number | undefined;
  const add = (node: NodeInfo, amount: number): void => {
    if (!isEligible(node)) return;
    const domain = node.labels.get(topologyKey);
    counts.set(domain, (counts.get(domain) ?? 0) + amount);
    minimum = undefined;
  };
  for (const node of cache.list.nodes) if (!counts.has(node.labels.get(topologyKey))) add(node, 0);
  for (const [node, count] of matchesByNode(pod, constraint, cache)) add(node, count);
  const self = matchesSelector(labelSelector, pod.metadata.labels) ? 1 : 0;
  return {
    check(node) {
      const domain = node.labels.get(topologyKey);
      if (domain === undefined) return NO_LABEL;
      minimum ??= counts.size < minDomains ? 0 : Math.min(...counts.values());
      return (counts.get(domain) ?? 0) + self - minimum > maxSkew ? TOO_SKEWED : undefined;
    },
    count({ pod: { metadata } }, node, delta) {
      if (metadata.namespace === pod.metadata.namespace && matchesSelector(labelSelector, metadata.labels))
        add(node, delta);
    },
  };
}

/** For each of `nodes`, adds the cost of the matching pods that share its domain. */
function addCrowding(
  pod: Pod,
  constraint: Constraint,
  required: readonly Constraint[],
  nodes: readonly NodeInfo[],
  costs: Float64Array,
  cache: Cache,
): void {
  const { topologyKey, maxSkew } = constraint;
  const matches = matchesByNode(pod, constraint, cache);
  const byHost = topologyKey === HOSTNAME_LABEL;
  const counts = new Map<string, number>();
  if (!byHost) {
    for (const node of nodes) counts.set(node.labels.get(topologyKey) ?? '', 0);
    const isIncluded = inclusionPolicy(pod, constraint);
    for (const [node, count] of matches) {
      const domain = node.labels.get(topologyKey) ?? '';
      const sum = counts.get(domain);
      if (sum !== undefined && hasTopologies(node, required) && isIncluded(node)) counts.set(domain, sum + count);
    }
  }
  // A pod weighs more where there are many domains, or zones would always outweigh hosts.
  const weight = Math.log((byHost ? nodes.length : counts.size) + 2);
  nodes.forEach((node, i) => {
    const domain = node.labels.get(topologyKey);
    if (domain === undefined) return;
    const count = (byHost ? matches.get(node) : counts.get(domain)) ?? 0;
    costs[i] = (costs[i] as number) + (count * weight + (maxSkew - 1));
  });
}

function topologyOf(node: Node | undefined, constraints: readonly Constraint[]): string[] | undefined {
  const domains = constraints.map(({ topologyKey }) => lookup(node?.metadata.labels, topologyKey));
  return domains.every((domain) => domain !== undefined) ? domains : undefined;
}

function changesMatch(pod: Pod, before: Pod | undefined, after: Pod | undefined): boolean {
  const matches = ({ labelSelector }: Constraint, other: Pod | undefined): boolean =>
    other !== undefined && matchesSelector(labelSelector, other.metadata.labels);
  return hardConstraints(pod).some((constraint) => matches(constraint, before) !== matches(constraint, after));
}

export const podTopologySpread: Plugin = {
  name: 'PodTopologySpread',

  filter({ pod }, cache) {
    if (!pod.spec.topologySpreadConstraints) return undefined;
    const filters = hardConstraints(pod).map((constraint, _, all) => skewFilter(pod, constraint, all, cache));
    return {
      check(node) {
        for (const filter of filters) {
          const refusal = filter.check(node);
          if (refusal) return refusal;
        }
        return undefined;
      },
      count(other, node, delta) {
        for (const filter of filters) filter.count(other, node, delta);
      },
    };
  },

  score({ pod }, nodes, scores, cache) {
    const hasOwn = Boolean(pod.spec.topologySpreadConstraints?.length);
    const constraints = hasOwn ? ownConstraints(pod, 'ScheduleAnyway') : systemDefaultConstraints(pod, cache.store);
    if (constraints.length === 0) return false;
    // A node without one of the pod's own keys scores 0. The defaults make do with the keys that a node has.
    const required = hasOwn ? constraints : [];
    const scored = nodes.filter((node) => hasTopologies(node, required));
    const raw = new Float64Array(scored.length);
    for (const constraint of constraints) addCrowding(pod, constraint, required, scored, raw, cache);
    const costs = raw.map(Math.round);
    const [min, max] = [Math.min(...costs), Math.max(...costs)];
    for (let i = 0, next = 0; next < scored.length; i++) {
      if (nodes[i] !== scored[next]) continue;
      const cost = costs[next++] as number;
      scores[i] = max === 0 ? MAX_SCORE : (MAX_SCORE * (max + min - cost)) / max;
    }
    return true;
  },

  onNode:
    ({ before, after }) =>
    (pod) => {
      const constraints = hardConstraints(pod);
      const [was, is] = [topologyOf(before, constraints), topologyOf(after, constraints)];
      return !sameValue(was, is) || (is !== undefined && !sameValue(before?.spec.taints, after?.spec.taints));
    },

  onBoundPod({ before, after }) {
    if (before && after && before.metadata.labels === after.metadata.labels) return undefined;
    const namespace = (before ?? after)?.metadata.namespace;
    return (pod) => pod.metadata.namespace === namespace && changesMatch(pod, before, after);
  },

  onOwnUpdate: (before, after) =>
    changesMatch(after, before, after) ||
    (gainedTolerations(before, after) && hardConstraints(after).some((each) => each.nodeTaintsPolicy === 'Honor')),
};
