import { isActive } from '../api/pods.ts';
import { parseSelector } from '../api/selector-syntax.ts';
import { matchesSelector } from '../api/selectors.ts';
import type { Pod } from '../api/types/index.ts';
import type { Cluster } from '../cluster/cluster.ts';

/** A question about where the pods of the default namespace are. It needs no shell to answer. */
export type PlacementAsk = { readonly possibleNodes: string } | { readonly nodesOf: string };

export const PENDING = 'Pending';
/** Deleted, being deleted, finished, or never created. */
export const GONE = 'Gone';

export function placeOf(pod: Pod | undefined): string {
  return pod && isActive(pod) ? (pod.spec.nodeName ?? PENDING) : GONE;
}

export function podsAskedAbout(ask: PlacementAsk, { store }: Cluster): Pod[] {
  const pods = store.list('Pod', 'default');
  if ('possibleNodes' in ask) return pods.filter(({ metadata }) => metadata.name === ask.possibleNodes);
  const selector = { matchExpressions: parseSelector(ask.nodesOf) };
  return pods.filter((pod) => isActive(pod) && matchesSelector(selector, pod.metadata.labels));
}

/** The one pod's place, or the place of each pod that the selector finds. */
export function observePlacement(ask: PlacementAsk, cluster: Cluster): string[] {
  const pods = podsAskedAbout(ask, cluster);
  return 'possibleNodes' in ask ? [placeOf(pods[0])] : pods.map(placeOf).sort();
}
