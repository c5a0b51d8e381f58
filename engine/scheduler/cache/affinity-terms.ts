import { matchesSelector } from '../../api/selectors.ts';
import type { Labels, Pod, PodAffinityTerm } from '../../api/types/index.ts';

/** One pod affinity or anti-affinity term, with its namespaces spelled out. */
export interface AffinityTerm extends PodAffinityTerm {
  readonly anti: boolean;
  /** Absent on a required term. */
  readonly weight?: number;
  readonly namespaces: string[];
}

/** A pod, or several that no selector can tell apart. */
export interface Labelled {
  readonly namespace?: string;
  readonly labels?: Labels;
}

export function affinityTerms({ metadata, spec }: Pod): AffinityTerm[] {
  const terms: AffinityTerm[] = [];
  const add = (term: PodAffinityTerm, anti: boolean, weight?: number): void => {
    const { topologyKey, labelSelector, namespaceSelector, namespaces = [] } = term;
    const ownOnly = namespaces.length === 0 && !namespaceSelector;
    const own = [metadata.namespace ?? ''];
    terms.push({ anti, weight, topologyKey, labelSelector, namespaceSelector, namespaces: ownOnly ? own : namespaces });
  };
  for (const anti of [false, true]) {
    const rules = anti ? spec.affinity?.podAntiAffinity : spec.affinity?.podAffinity;
    for (const term of rules?.requiredDuringSchedulingIgnoredDuringExecution ?? []) add(term, anti);
    for (const { podAffinityTerm, weight } of rules?.preferredDuringSchedulingIgnoredDuringExecution ?? []) {
      add(podAffinityTerm, anti, weight);
    }
  }
  return terms;
}

export function isRequired(term: AffinityTerm): boolean {
  return term.weight === undefined;
}

export function termMatches(
  term: AffinityTerm,
  { namespace = '', labels }: Labelled,
  namespaceLabels?: Labels,
): boolean {
  const inScope = term.namespaces.includes(namespace) || matchesSelector(term.namespaceSelector, namespaceLabels);
  return inScope && matchesSelector(term.labelSelector, labels);
}
