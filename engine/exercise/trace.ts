import type { Cluster } from '../cluster/cluster.ts';
import type { Decision } from '../scheduler/decision.ts';
import { type PlacementAsk, podsAskedAbout } from './placement.ts';

export interface PodTrace {
  readonly pod: string;
  readonly decision: Decision;
}

/** The scheduler's decision about the pod in question or, of several, about one that it could not place. */
export function tracesOf(ask: PlacementAsk, cluster: Cluster): PodTrace[] {
  const pods = podsAskedAbout(ask, cluster).filter((pod) => 'possibleNodes' in ask || !pod.spec.nodeName);
  return pods.slice(0, 1).flatMap((pod) => {
    const decision = cluster.decisionFor(pod);
    return decision ? { pod: pod.metadata.name, decision } : [];
  });
}
