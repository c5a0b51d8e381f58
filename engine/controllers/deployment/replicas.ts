// The arithmetic of a Deployment's ReplicaSets.
import type { Deployment, ReplicaSet } from '../../api/types/index.ts';
import { scaledValue } from '../common/availability.ts';

export const DESIRED_REPLICAS = 'deployment.kubernetes.io/desired-replicas';
export const MAX_REPLICAS = 'deployment.kubernetes.io/max-replicas';

export function wantedPods(replicaSets: readonly ReplicaSet[]): number {
  return replicaSets.reduce((sum, { spec }) => sum + spec.replicas, 0);
}

export function reportedPods(
  replicaSets: readonly ReplicaSet[],
  field: 'replicas' | 'readyReplicas' | 'availableReplicas',
): number {
  return replicaSets.reduce((sum, { status }) => sum + (status[field] ?? 0), 0);
}

export function hasReplicas({ spec }: ReplicaSet): boolean {
  return spec.replicas > 0;
}

export function maxSurge({ spec }: Deployment): number {
  return scaledValue(spec.strategy.rollingUpdate?.maxSurge, spec.replicas, Math.ceil);
}

export function maxUnavailable(deployment: Deployment): number {
  const { strategy, replicas } = deployment.spec;
  if (strategy.type !== 'RollingUpdate') return 0;
  const allowed = scaledValue(strategy.rollingUpdate?.maxUnavailable, replicas, Math.floor);
  // Rounding can leave no room either way, and then the rollout could never move.
  return Math.min(allowed === 0 && maxSurge(deployment) === 0 ? 1 : allowed, replicas);
}

/** What a ReplicaSet remembers of the Deployment's size, by which a later change of size is noticed. */
export function sizeAnnotations(deployment: Deployment): Record<string, string> {
  const { replicas } = deployment.spec;
  return { [DESIRED_REPLICAS]: String(replicas), [MAX_REPLICAS]: String(replicas + maxSurge(deployment)) };
}

/** How large the new ReplicaSet may grow from `current`, given all the ReplicaSets that exist. */
export function nextNewSize(deployment: Deployment, all: readonly ReplicaSet[], current: number): number {
  const { replicas, strategy } = deployment.spec;
  if (strategy.type === 'Recreate') return replicas;
  const room = replicas + maxSurge(deployment) - wantedPods(all);
  return Math.min(current + Math.max(0, room), replicas);
}
