// The filters that judge a node by the pods around it, asked one rule at a time.
import { keyOf } from '../api/objects.ts';
import { formatSelector } from '../api/selector-syntax.ts';
import type { LabelSelector } from '../api/types/index.ts';
import { type AffinityTerm, isRequired, termMatches } from '../scheduler/cache/affinity-terms.ts';
import type { NodeInfo } from '../scheduler/cache/node-info.ts';
import type { Filter } from '../scheduler/plugins/plugin.ts';
import { skewFilter } from '../scheduler/plugins/pod-topology-spread.ts';
import { defaultConstraints, ownConstraints } from '../scheduler/plugins/spread-constraints.ts';
import type { Check, Subject } from './node-checks.ts';
import type { Obstacle } from './types.ts';

const chapter = 'spreading';
/** How far above `maxSkew` a node's skew is looked for. */
const SKEWS_TRIED = 20;

function ruleOf({ topologyKey, labelSelector }: { topologyKey: string; labelSelector?: LabelSelector }) {
  return { topologyKey, selector: labelSelector ? formatSelector(labelSelector) || '{}' : 'null' };
}

export const spread: Check = ({ info: { pod }, profile, cache }) => {
  const defaults = profile.args.PodTopologySpread?.defaultConstraints ?? [];
  const hard = defaults.filter(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule');
  const all = pod.spec.topologySpreadConstraints
    ? ownConstraints(pod, 'DoNotSchedule')
    : defaultConstraints(pod, hard, cache.store);
  const checks = all.map((constraint) => {
    const { topologyKey, maxSkew } = constraint;
    const filters: Filter[] = [];
    const allows = (extra: number, node: NodeInfo): boolean => {
      filters[extra] ??= skewFilter(pod, { ...constraint, maxSkew: maxSkew + extra }, all, cache);
      return !filters[extra].check(node);
    };
    return (node: NodeInfo): Obstacle[] => {
      if (!node.labels.has(topologyKey)) return [{ kind: 'spreadLabel', topologyKey, chapter }];
      let extra = 0;
      while (extra <= SKEWS_TRIED && !allows(extra, node)) extra++;
      const here = { skew: extra > SKEWS_TRIED ? undefined : maxSkew + extra };
      return extra === 0 ? [] : [{ kind: 'spread', ...ruleOf(constraint), maxSkew, here, chapter }];
    };
  });
  return (node) => checks.flatMap((check) => check(node));
};

/** The bound pods whose anti-affinity matches this pod: by rule, and then by the domain that they are in. */
function objectors({ info: { pod }, cache }: Subject) {
  const namespaceLabels = cache.namespaceLabels(pod.metadata.namespace);
  const byRule = new Map<string, { rule: ReturnType<typeof ruleOf>; byDomain: Map<string | undefined, string[]> }>();
  for (const node of cache.list.nodes) {
    for (const other of node.pods) {
      for (const term of other.terms) {
        const domain = node.labels.get(term.topologyKey);
        if (!term.anti || !isRequired(term) || domain === undefined) continue;
        if (!termMatches(term, pod.metadata, namespaceLabels)) continue;
        const rule = ruleOf(term);
        const entry = byRule.get(JSON.stringify(rule)) ?? { rule, byDomain: new Map() };
        entry.byDomain.set(domain, [...(entry.byDomain.get(domain) ?? []), keyOf(other.pod)]);
        byRule.set(JSON.stringify(rule), entry);
      }
    }
  }
  return [...byRule.values()];
}

export const podAffinity: Check = (subject) => {
  const { info, plugin, cache } = subject;
  const filterWith = (terms: AffinityTerm[]): Filter | undefined => plugin.filter?.({ ...info, terms }, cache);
  const byOthers = filterWith([]);
  /** The plugin tests the pod's own terms first, so an answer that differs from the one without them is theirs. */
  const failing = (terms: AffinityTerm[], obstacle: Obstacle) => {
    const filter = filterWith(terms);
    return (node: NodeInfo): Obstacle[] => (filter?.check(node) === byOthers?.check(node) ? [] : [obstacle]);
  };
  const required = info.terms.filter(isRequired);
  const attracting = required.filter(({ anti }) => !anti);
  const checks = [
    failing(attracting, { kind: 'podAffinity', rules: attracting.map(ruleOf), chapter }),
    ...required
      .filter(({ anti }) => anti)
      .map((each, term) => failing([each], { kind: 'podAntiAffinity', ...ruleOf(each), term, chapter })),
    ...objectors(subject).map(({ rule, byDomain }) => (node: NodeInfo): Obstacle[] => {
      const pods = byDomain.get(node.labels.get(rule.topologyKey));
      return pods ? [{ kind: 'repelled', ...rule, here: { pods: [...new Set(pods)] }, chapter }] : [];
    }),
  ];
  return (node) => checks.flatMap((check) => check(node));
};
