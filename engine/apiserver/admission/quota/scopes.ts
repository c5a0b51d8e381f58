import { qosClass } from '../../../api/qos.ts';
import { matchesRequirement } from '../../../api/selectors.ts';
import type { KubeObject, Pod, PodSpec, ResourceQuota, ScopeRequirement } from '../../../api/types/index.ts';
import { PREFERRED, REQUIRED } from '../../validation/scheduling.ts';

function looksAcrossNamespaces({ affinity }: PodSpec): boolean {
  return [affinity?.podAffinity, affinity?.podAntiAffinity]
    .flatMap((rules) => [
      ...(rules?.[REQUIRED] ?? []),
      ...(rules?.[PREFERRED] ?? []).map((each) => each.podAffinityTerm),
    ])
    .some((term) => term.namespaces ?? term.namespaceSelector);
}

/** To a quota, a pod is "terminating" if it has a deadline, and not because it is being deleted. */
export function hasDeadline({ spec }: Pod): boolean {
  return spec.activeDeadlineSeconds !== undefined;
}

function matches({ scopeName, operator, values }: ScopeRequirement, pod: Pod): boolean {
  switch (scopeName) {
    case 'Terminating':
    case 'NotTerminating':
      return hasDeadline(pod) === (scopeName === 'Terminating');
    case 'BestEffort':
    case 'NotBestEffort':
      return ((pod.status.qosClass ?? qosClass(pod.spec)) === 'BestEffort') === (scopeName === 'BestEffort');
    case 'PriorityClass': {
      const name = pod.spec.priorityClassName;
      return matchesRequirement({ key: 'name', operator, values }, name ? { name } : undefined);
    }
    case 'CrossNamespacePodAffinity':
      return looksAcrossNamespaces(pod.spec);
    default:
      return false;
  }
}

/** A quota with scopes counts the pods that are in all of them, and no other kind. */
export function isInScope({ spec: { scopes = [], scopeSelector } }: ResourceQuota, object: KubeObject): boolean {
  const inScope = (requirement: ScopeRequirement): boolean => object.kind === 'Pod' && matches(requirement, object);
  return (
    scopes.every((scopeName) => inScope({ scopeName, operator: 'Exists' })) &&
    (scopeSelector?.matchExpressions?.every(inScope) ?? true)
  );
}
