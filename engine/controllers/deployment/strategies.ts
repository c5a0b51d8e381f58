// Each function takes one step. The ReplicaSet's answer wakes the Deployment for the next.
import { isTerminal } from '../../api/pods.ts';
import type { Pod, ReplicaSet } from '../../api/types/index.ts';
import type { Children } from '../common/context.ts';
import {
  DESIRED_REPLICAS,
  hasReplicas,
  MAX_REPLICAS,
  maxSurge,
  maxUnavailable,
  nextNewSize,
  reportedPods,
  wantedPods,
} from './replicas.ts';
import type { Rollout } from './rollout.ts';

function unavailablePods({ spec, status }: ReplicaSet): number {
  return spec.replicas - (status.availableReplicas ?? 0);
}

/** Takes up to `budget` replicas from the old ReplicaSets, oldest first, and at most `limit` from each. */
function shrinkOld(rollout: Rollout, budget: number, limit: (replicaSet: ReplicaSet) => number): void {
  let left = budget;
  for (const replicaSet of rollout.old) {
    const count = Math.max(0, Math.min(left, limit(replicaSet)));
    rollout.scale(replicaSet, replicaSet.spec.replicas - count);
    left -= count;
  }
}

export function rollingUpdate(rollout: Rollout): void {
  const latest = rollout.latest ?? rollout.createLatest();
  const { deployment } = rollout;
  if (rollout.scale(latest, nextNewSize(deployment, rollout.all, latest.spec.replicas))) return;
  const minAvailable = deployment.spec.replicas - maxUnavailable(deployment);
  const spare = wantedPods(rollout.all) - minAvailable - unavailablePods(latest);
  // An old ReplicaSet whose status lags its size would have its departing pods counted as available.
  if (spare <= 0 || rollout.old.some((replicaSet) => unavailablePods(replicaSet) < 0)) return;
  // Unhealthy replicas go first: they cost no availability, and would otherwise block the rollout.
  shrinkOld(rollout, spare, unavailablePods);
  shrinkOld(rollout, reportedPods(rollout.all, 'availableReplicas') - minAvailable, ({ spec }) => spec.replicas);
}

export function recreate(rollout: Rollout, pods: Children<Pod>): void {
  const running = rollout.old.filter(hasReplicas);
  for (const replicaSet of running) rollout.scale(replicaSet, 0);
  if (running.length > 0 || reportedPods(rollout.old, 'replicas') > 0) return;
  if (rollout.old.some((replicaSet) => !pods.of(replicaSet).every(isTerminal))) return;
  rollout.scale(rollout.latest ?? rollout.createLatest(), rollout.deployment.spec.replicas);
}

/** Whether `spec.replicas` has changed since the ReplicaSets were last sized. */
export function isScaling({ deployment, all }: Rollout): boolean {
  return all.filter(hasReplicas).some(({ metadata }) => {
    const desired = metadata.annotations?.[DESIRED_REPLICAS];
    return desired !== undefined && Number(desired) !== deployment.spec.replicas;
  });
}

/** Follows `spec.replicas` without moving the rollout on. */
export function rescale(rollout: Rollout): void {
  const { deployment, latest, all } = rollout;
  const { replicas, strategy } = deployment.spec;
  const active = all.filter(hasReplicas);
  if (active.length <= 1) {
    const only = active[0] ?? all.at(-1);
    if (only) rollout.resize(only, replicas);
  } else if (
    latest?.spec.replicas === replicas &&
    unavailablePods(latest) === 0 &&
    latest.metadata.annotations?.[DESIRED_REPLICAS] === String(replicas)
  ) {
    for (const replicaSet of rollout.old) rollout.scale(replicaSet, 0);
  } else if (strategy.type === 'RollingUpdate') {
    scaleProportionally(rollout, active);
  }
}

/** Shares the change among the ReplicaSets by size. The largest takes what rounding leaves over. */
function scaleProportionally(rollout: Rollout, active: ReplicaSet[]): void {
  const { deployment } = rollout;
  const allowed = deployment.spec.replicas > 0 ? deployment.spec.replicas + maxSurge(deployment) : 0;
  const change = allowed - wantedPods(active);
  // Among equals, the newer grows first and the older shrinks first.
  const ordered = (change > 0 ? active.toReversed() : active).toSorted((a, b) => b.spec.replicas - a.spec.replicas);
  let left = change;
  const shares = ordered.map(({ metadata, spec }) => {
    const allowedBefore = Number(metadata.annotations?.[MAX_REPLICAS]) || deployment.status.replicas;
    if (left === 0 || !allowedBefore) return 0;
    const fair = Math.round((spec.replicas * allowed) / allowedBefore) - spec.replicas;
    const share = change > 0 ? Math.min(fair, left) : Math.max(fair, left);
    left -= share;
    return share;
  });
  for (const [i, replicaSet] of ordered.entries()) {
    rollout.resize(replicaSet, Math.max(0, replicaSet.spec.replicas + (shares[i] ?? 0) + (i === 0 ? left : 0)));
  }
}
