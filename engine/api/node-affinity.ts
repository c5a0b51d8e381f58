import { hasLabels, matchesRequirement } from './selectors.ts';
import type { Node, NodeSelectorTerm, PodSpec } from './types/index.ts';

/** A term's requirements must all hold, and a term with none matches no node. */
export function matchesTerm({ matchExpressions = [], matchFields = [] }: NodeSelectorTerm, node: Node): boolean {
  return (
    matchExpressions.length + matchFields.length > 0 &&
    matchExpressions.every((requirement) => matchesRequirement(requirement, node.metadata.labels)) &&
    matchFields.every((requirement) => matchesRequirement(requirement, { 'metadata.name': node.metadata.name }))
  );
}

export function requiredTerms(spec: PodSpec): NodeSelectorTerm[] | undefined {
  return spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
}

/** The `nodeSelector` must hold, and so must one of the required terms. */
export function matchesRequiredAffinity(spec: PodSpec, node: Node): boolean {
  if (!hasLabels(spec.nodeSelector, node.metadata.labels)) return false;
  return requiredTerms(spec)?.some((term) => matchesTerm(term, node)) ?? true;
}
