import { lookup, sameValue } from '../../api/objects.ts';
import { matchesSelector } from '../../api/selectors.ts';
import type { Node, Pod } from '../../api/types/index.ts';
import { HOSTNAME_LABEL } from '../../api/well-known.ts';
import type { Cache } from '../cache/cache.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import { NO_DOMAIN } from '../cache/topology.ts';
import type { PluginArgs } from '../config/types.ts';
import { type Filter, gainedTolerations, MAX_SCORE, type Plugin, rejection } from './plugin.ts';
import {
  type Constraint,
  defaultConstraints,
  eligibleFor,
  hasTopologies,
  matchesByNode,
  ownConstraints,
  SYSTEM_DEFAULTS,
} from './spread-constraints.ts';

const MESSAGE = "node(s) didn't match pod topology spread constraints";
const TOO_SKEWED = rejection('PodTopologySpread', MESSAGE, { isResolvable: true });
const NO_LABEL = rejection('PodTopologySpread', `${MESSAGE} (missing required label)`);

function hardConstraints(pod: Pod): Constraint[] {
  return ownConstraints(pod, 'DoNotSchedule');
}

export function skewFilter(
  pod: Pod,
  constraint: Constraint,
  all: readonly Constraint[],
  cache: Cache,
): Required<Filter> {
  const { topologyKey, labelSelector, maxSkew, minDomains = 1 } = constraint;
  const topology = cache.list.topology(topologyKey);
  const { nodes: isEligible, domains } = eligibleFor(pod, constraint, all, cache.list);
  const counts = topology.zeros();
  let minimum: number | undefined;
  const add = (amount: number, node: NodeInfo): void => {
    if (!isEligible[node.index]) return;
    const domain = topology.domainOf(node);
    counts[domain] = (counts[domain] as number) + amount;
    minimum = undefined;
  };
  const lowest = (): number =>
    domains.reduce((least, domain) => Math.min(least, counts[domain] as number), Number.POSITIVE_INFINITY);
  matchesByNode(pod, constraint, cache).forEach(add);
  const self = matchesSelector(labelSelector, pod.metadata.labels) ? 1 : 0;
  /** The most matching pods that a domain may already have. */
  const allowance = (): number => {
    minimum ??= domains.length < minDomains ? 0 : lowest();
    return minimum + maxSkew - self;
  };
  return {
    check(node) {
      const domain = topology.domainOf(node);
      if (domain === NO_DOMAIN) return NO_LABEL;
      return (counts[domain] as number) > allowance() ? TOO_SKEWED : undefined;
    },
    markSuspects(from, to, marks) {
      const most = allowance();
      for (let index = from; index < to; index++) {
        const domain = topology.domains[index] as number;
        if (domain === NO_DOMAIN || (counts[domain] as number) > most) marks[index] = 1;
      }
    },
    count({ pod: { metadata } }, node, delta) {
      if (metadata.namespace === pod.metadata.namespace && matchesSelector(labelSelector, metadata.labels))
        add(delta, node);
    },
  };
}

/** For each of `nodes`, adds the cost of the matching pods that share its domain. */
function addCrowding(
  pod: Pod,
  constraint: Constraint,
  required: readonly Constraint[],
  nodes: readonly NodeInfo[],
  costs: number[],
  cache: Cache,
): void {
  const { topologyKey, maxSkew } = constraint;
  const topology = cache.list.topology(topologyKey);
  if (topology.size === 1) return;
  const matches = matchesByNode(pod, constraint, cache);
  const byHost = topologyKey === HOSTNAME_LABEL;
  const counts = byHost ? [] : topology.zeros();
  let domainCount = nodes.length;
  if (!byHost) {
    // Upstream takes a missing label for an empty one here.
    const blank = topology.domainNamed('');
    const isSeen = topology.zeros();
    for (const node of nodes) isSeen[topology.domainOf(node) || blank] = 1;
    domainCount = isSeen.reduce((sum, seen) => sum + seen);
    const isEligible = eligibleFor(pod, constraint, required, cache.list).nodes;
    matches.forEach((count, node) => {
      const domain = topology.domainOf(node) || blank;
      if (isEligible[node.index]) counts[domain] = (counts[domain] as number) + count;
    });
  }
  // A pod weighs more where there are many domains, or zones would always outweigh hosts.
  const weight = Math.log(domainCount + 2);
  nodes.forEach((node, i) => {
    const domain = topology.domainOf(node);
    if (domain === NO_DOMAIN) return;
    const count = (byHost ? matches.get(node) : counts[domain]) ?? 0;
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

export function podTopologySpread(args: PluginArgs['PodTopologySpread'] = {}): Plugin {
  const isListed = args.defaultingType === 'List';
  const defaults = isListed ? (args.defaultConstraints ?? []) : SYSTEM_DEFAULTS;
  const hard = defaults.filter(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule');
  const soft = defaults.filter((constraint) => !hard.includes(constraint));
  return {
    name: 'PodTopologySpread',

    filter({ pod }, cache) {
      const hasOwn = Boolean(pod.spec.topologySpreadConstraints);
      if (!hasOwn && hard.length === 0) return undefined;
      const constraints = hasOwn ? hardConstraints(pod) : defaultConstraints(pod, hard, cache.store);
      const filters = constraints.map((constraint, _, all) => skewFilter(pod, constraint, all, cache));
      return {
        check(node) {
          for (const filter of filters) {
            const refusal = filter.check(node);
            if (refusal) return refusal;
          }
          return undefined;
        },
        markSuspects(from, to, marks) {
          for (const filter of filters) filter.markSuspects(from, to, marks);
        },
        count(other, node, delta) {
          for (const filter of filters) filter.count(other, node, delta);
        },
      };
    },

    score({ pod }, feasible, scores, cache) {
      const hasOwn = Boolean(pod.spec.topologySpreadConstraints?.length);
      const constraints = hasOwn ? ownConstraints(pod, 'ScheduleAnyway') : defaultConstraints(pod, soft, cache.store);
      if (constraints.length === 0) return false;
      // A node without one of the keys scores 0. Only the system's defaults make do with the keys that a node has.
      const { nodes } = feasible;
      const required = hasOwn || isListed ? constraints : [];
      const scored = required.length > 0 ? nodes.filter(hasTopologies(required, cache.list)) : nodes;
      const raw = new Array<number>(scored.length).fill(0);
      for (const constraint of constraints) addCrowding(pod, constraint, required, scored, raw, cache);
      const costs = raw.map((cost) => Math.round(cost));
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
        const constraints = pod.spec.topologySpreadConstraints ? hardConstraints(pod) : hard;
        const [was, is] = [topologyOf(before, constraints), topologyOf(after, constraints)];
        return !sameValue(was, is) || (is !== undefined && !sameValue(before?.spec.taints, after?.spec.taints));
      },

    onBoundPod({ before, after }) {
      if (before && !before.spec.nodeName)
        return (pod) => pod.metadata.uid === before.metadata.uid && changesMatch(pod, before, after);
      if (before && after && before.metadata.labels === after.metadata.labels) return undefined;
      const namespace = (before ?? after)?.metadata.namespace;
      // A hint cannot see the Services and owners that a default's selector comes from, so any pod may be a sibling.
      return (pod) =>
        pod.metadata.namespace === namespace &&
        (!pod.spec.topologySpreadConstraints || changesMatch(pod, before, after));
    },

    onOwnUpdate: (before, after) =>
      changesMatch(after, before, after) ||
      (gainedTolerations(before, after) && hardConstraints(after).some((each) => each.nodeTaintsPolicy === 'Honor')),
  };
}
