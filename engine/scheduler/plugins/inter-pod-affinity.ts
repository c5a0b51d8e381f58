import { lookup } from '../../api/objects.ts';
import type { Pod } from '../../api/types/index.ts';
import { type AffinityTerm, affinityTerms, isRequired, type Labelled, termMatches } from '../cache/affinity-terms.ts';
import type { Cache } from '../cache/cache.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import type { NodeList } from '../cache/node-list.ts';
import { NO_DOMAIN, type Topology } from '../cache/topology.ts';
import type { PluginArgs } from '../config/types.ts';
import { MAX_SCORE, type Plugin, rejection } from './plugin.ts';

const NOT_NEAR = rejection('InterPodAffinity', "node(s) didn't match pod affinity rules");
const TOO_NEAR = rejection('InterPodAffinity', "node(s) didn't match pod anti-affinity rules", { isResolvable: true });
const UNWELCOME = rejection('InterPodAffinity', "node(s) didn't satisfy existing pods anti-affinity rules", {
  isResolvable: true,
});

/** A figure for each topology domain, that is, each value of each topology key. */
class DomainSums {
  readonly #list: NodeList;
  readonly #keys: { topology: Topology; sums: number[] }[] = [];
  #nonZero = 0;

  constructor({ list }: Cache) {
    this.#list = list;
  }

  get isUntouched(): boolean {
    return this.#keys.length === 0;
  }

  get isZero(): boolean {
    return this.#nonZero === 0;
  }

  add(key: string, node: NodeInfo, amount: number): void {
    this.addAll(key, new Map([[node, amount]]));
  }

  /** A node without the key is in no domain. */
  addAll(key: string, byNode: ReadonlyMap<NodeInfo, number>, weight = 1): void {
    const known = this.#keys.find(({ topology }) => topology.key === key);
    const topology = known?.topology ?? this.#list.topology(key);
    let sums = known?.sums;
    byNode.forEach((count, node) => {
      const domain = topology.domainOf(node);
      if (domain === NO_DOMAIN) return;
      if (!sums) {
        sums = topology.zeros();
        this.#keys.push({ topology, sums });
      }
      const before = sums[domain] as number;
      sums[domain] = before + count * weight;
      this.#nonZero += Number(sums[domain] !== 0) - Number(before !== 0);
    });
  }

  markNonZero(from: number, to: number, marks: Uint8Array): void {
    for (const { topology, sums } of this.#keys) {
      for (let index = from; index < to; index++) if (sums[topology.domains[index] as number] !== 0) marks[index] = 1;
    }
  }

  /** The total over the domains that the node is in, or over the one with this key. */
  at(node: NodeInfo, onlyKey?: string): number {
    let total = 0;
    for (const { topology, sums } of this.#keys) {
      if (onlyKey === undefined || onlyKey === topology.key) total += sums[topology.domainOf(node)] as number;
    }
    return total;
  }
}

function matches(term: AffinityTerm, pod: Labelled, cache: Cache): boolean {
  return termMatches(term, pod, term.namespaceSelector && cache.namespaceLabels(pod.namespace));
}

/**
 * For the incoming pod's own terms, v1.34 also tries the namespace selector on no labels at all. So one
 * that only excludes, such as `DoesNotExist`, takes in every namespace.
 */
function ownTermMatches(term: AffinityTerm, pod: Labelled, cache: Cache): boolean {
  return matches(term, pod, cache) || (term.namespaceSelector !== undefined && termMatches(term, pod));
}

function requiredOf(terms: readonly AffinityTerm[], anti: boolean): AffinityTerm[] {
  return terms.filter((term) => isRequired(term) && term.anti === anti);
}

/** A bound pod's required affinity also draws matching pods to it, by `hardWeight`. */
function signedWeight({ anti, weight }: AffinityTerm, hardWeight: number): number {
  return weight === undefined ? (anti ? 0 : hardWeight) : anti ? -weight : weight;
}

/** As upstream's hints do, this ignores namespace labels. */
function matchesAll(terms: readonly AffinityTerm[], other: Pod | undefined): boolean {
  return other !== undefined && terms.length > 0 && terms.every((term) => termMatches(term, other.metadata));
}

export const interPodAffinity = ({
  hardPodAffinityWeight = 1,
  ignorePreferredTermsOfExistingPods,
}: PluginArgs['InterPodAffinity'] = {}): Plugin => ({
  name: 'InterPodAffinity',

  filter({ pod, terms }, cache) {
    if (terms.length === 0 && cache.termsNear(pod.metadata.labels).length === 0) return undefined;
    const [attracting, repelling] = [requiredOf(terms, false), requiredOf(terms, true)];
    const [friends, foes, objectors] = [new DomainSums(cache), new DomainSums(cache), new DomainSums(cache)];
    const objects = (term: AffinityTerm): boolean =>
      term.anti && isRequired(term) && matches(term, pod.metadata, cache);
    // One and the same pod has to match every affinity term.
    const isFriend = (other: Labelled): boolean => attracting.every((term) => ownTermMatches(term, other, cache));

    for (const { value: term, byNode } of cache.termsNear(pod.metadata.labels)) {
      if (objects(term)) objectors.addAll(term.topologyKey, byNode);
    }
    if (objectors.isUntouched && attracting.length + repelling.length === 0) return undefined;
    for (const { value, byNode } of cache.podsNear(attracting[0]?.labelSelector)) {
      if (isFriend(value)) for (const { topologyKey } of attracting) friends.addAll(topologyKey, byNode);
    }
    for (const term of repelling) {
      for (const { value, byNode } of cache.podsNear(term.labelSelector)) {
        if (ownTermMatches(term, value, cache)) foes.addAll(term.topologyKey, byNode);
      }
    }

    const isOwnFriend = isFriend(pod.metadata);
    const hasFriendsNear = (node: NodeInfo): boolean =>
      attracting.every(({ topologyKey }) => node.labels.has(topologyKey)) &&
      // The first of a group that is drawn to itself may go anywhere, or none of them could ever start.
      ((isOwnFriend && friends.isZero) || attracting.every(({ topologyKey }) => friends.at(node, topologyKey) > 0));
    return {
      check(node) {
        if (attracting.length > 0 && !hasFriendsNear(node)) return NOT_NEAR;
        if (foes.at(node) > 0) return TOO_NEAR;
        return objectors.at(node) > 0 ? UNWELCOME : undefined;
      },
      markSuspects(from, to, marks) {
        if (attracting.length > 0) marks.fill(1, from, to);
        foes.markNonZero(from, to, marks);
        objectors.markNonZero(from, to, marks);
      },
      count({ pod: { metadata }, terms: theirs }, node, delta) {
        for (const term of theirs) if (objects(term)) objectors.add(term.topologyKey, node, delta);
        for (const term of repelling)
          if (ownTermMatches(term, metadata, cache)) foes.add(term.topologyKey, node, delta);
        if (isFriend(metadata)) for (const { topologyKey } of attracting) friends.add(topologyKey, node, delta);
      },
    };
  },

  /** Adds up the pod's preferences about the bound pods, and theirs about it. */
  score({ pod, terms }, feasible, scores, cache) {
    if (terms.length === 0 && cache.termsNear(pod.metadata.labels).length === 0) return false;
    if (ignorePreferredTermsOfExistingPods && terms.every(isRequired)) return false;
    const pull = new DomainSums(cache);
    for (const term of terms) {
      if (isRequired(term)) continue;
      for (const { value, byNode } of cache.podsNear(term.labelSelector)) {
        if (ownTermMatches(term, value, cache))
          pull.addAll(term.topologyKey, byNode, signedWeight(term, hardPodAffinityWeight));
      }
    }
    for (const { value: term, byNode } of cache.termsNear(pod.metadata.labels)) {
      const weight = signedWeight(term, hardPodAffinityWeight);
      if (weight !== 0 && matches(term, pod.metadata, cache)) pull.addAll(term.topologyKey, byNode, weight);
    }
    if (pull.isUntouched) return false;
    const sums = feasible.nodes.map((node) => pull.at(node));
    const [min, max] = [Math.min(...sums), Math.max(...sums)];
    if (max > min) scores.set(sums.map((sum) => MAX_SCORE * ((sum - min) / (max - min))));
    return true;
  },

  onNode({ before, after }) {
    if (!after || (before && before.metadata.labels === after.metadata.labels)) return undefined;
    return (pod) =>
      affinityTerms(pod)
        .filter(isRequired)
        .some(({ anti, topologyKey }) => {
          const [was, is] = [lookup(before?.metadata.labels, topologyKey), lookup(after.metadata.labels, topologyKey)];
          if (anti) return !before || (was !== undefined && was !== is);
          return is !== undefined && was !== is;
        });
  },

  onBoundPod({ before, after }) {
    if (before && !before.spec.nodeName) return undefined;
    if (before && after && before.metadata.labels === after.metadata.labels) return undefined;
    return (pod) => {
      const terms = affinityTerms(pod);
      const [attracting, repelling] = [requiredOf(terms, false), requiredOf(terms, true)];
      return (
        (matchesAll(attracting, after) && !matchesAll(attracting, before)) ||
        (matchesAll(repelling, before) && !matchesAll(repelling, after))
      );
    };
  },
});
