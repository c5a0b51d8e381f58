import { findCondition } from '../../api/conditions.ts';
import { formatTime, parseTime, SECOND } from '../../api/time.ts';
import type { Condition, Deployment, ReplicaSet } from '../../api/types/index.ts';
import { maxUnavailable, reportedPods, wantedPods } from './replicas.ts';

type Status = Deployment['status'];

const NO_DEADLINE = 2 ** 31 - 1;
const COMPLETE = 'NewReplicaSetAvailable';
const TIMED_OUT = 'ProgressDeadlineExceeded';

function without(deployment: Deployment, type: string): Deployment {
  const conditions = deployment.status.conditions?.filter((condition) => condition.type !== type);
  return { ...deployment, status: { ...deployment.status, conditions } };
}

/** Unlike a pod's, a Deployment's condition is rewritten only for a new status or reason, and then moves last. */
function withCondition(deployment: Deployment, condition: Condition, now: number, force = false): Deployment {
  const old = findCondition(deployment, condition.type);
  const sameStatus = old?.status === condition.status;
  if (sameStatus && old.reason === condition.reason && !force) return deployment;
  const time = formatTime(now);
  const next = { ...condition, lastUpdateTime: time, lastTransitionTime: sameStatus ? old.lastTransitionTime : time };
  const { status } = without(deployment, condition.type);
  return { ...deployment, status: { ...status, conditions: [...(status.conditions ?? []), next] } };
}

export function withProgress(
  deployment: Deployment,
  progress: Pick<Condition, 'status' | 'reason' | 'message'>,
  now: number,
): Deployment {
  if (deployment.spec.progressDeadlineSeconds === NO_DEADLINE) return without(deployment, 'Progressing');
  // Each step forward restarts the deadline.
  return withCondition(deployment, { type: 'Progressing', ...progress }, now, progress.reason === 'ReplicaSetUpdated');
}

/** A pause stops the progress deadline, and resuming restarts it. */
export function withPauseCondition(deployment: Deployment, now: number): Deployment {
  const reason = findCondition(deployment, 'Progressing')?.reason;
  const { paused = false } = deployment.spec;
  if (reason === TIMED_OUT || paused === (reason === 'DeploymentPaused')) return deployment;
  const change = paused
    ? { reason: 'DeploymentPaused', message: 'Deployment is paused' }
    : { reason: 'DeploymentResumed', message: 'Deployment is resumed' };
  return withProgress(deployment, { status: 'Unknown', ...change }, now);
}

export function withCounts(
  deployment: Deployment,
  all: readonly ReplicaSet[],
  latest: ReplicaSet | undefined,
  now: number,
): Deployment {
  const available = reportedPods(all, 'availableReplicas');
  const status: Status = {
    ...deployment.status,
    observedGeneration: deployment.metadata.generation,
    replicas: reportedPods(all, 'replicas') || undefined,
    updatedReplicas: latest?.status.replicas || undefined,
    readyReplicas: reportedPods(all, 'readyReplicas') || undefined,
    availableReplicas: available || undefined,
    unavailableReplicas: Math.max(0, wantedPods(all) - available) || undefined,
  };
  const verdict: Omit<Condition, 'type'> =
    available >= deployment.spec.replicas - maxUnavailable(deployment)
      ? { status: 'True', reason: 'MinimumReplicasAvailable', message: 'Deployment has minimum availability.' }
      : {
          status: 'False',
          reason: 'MinimumReplicasUnavailable',
          message: 'Deployment does not have minimum availability.',
        };
  return withCondition({ ...deployment, status }, { type: 'Available', ...verdict }, now);
}

export function isComplete({ metadata, spec, status }: Deployment): boolean {
  const counts = [status.replicas, status.updatedReplicas, status.availableReplicas];
  return counts.every((count = 0) => count === spec.replicas) && status.observedGeneration === metadata.generation;
}

function hasAdvanced(before: Status, after: Status): boolean {
  const gain = (field: 'replicas' | 'updatedReplicas' | 'readyReplicas' | 'availableReplicas'): number =>
    (after[field] ?? 0) - (before[field] ?? 0);
  const lostOldPods = gain('replicas') < gain('updatedReplicas');
  return lostOldPods || gain('updatedReplicas') > 0 || gain('readyReplicas') > 0 || gain('availableReplicas') > 0;
}

/** When a rollout that makes no more progress is reported as stuck: a second after its deadline. */
export function stuckAt(deployment: Deployment): number | undefined {
  const { reason, lastUpdateTime } = findCondition(deployment, 'Progressing') ?? {};
  if (!lastUpdateTime || reason === COMPLETE || reason === TIMED_OUT) return undefined;
  return parseTime(lastUpdateTime) + (deployment.spec.progressDeadlineSeconds + 1) * SECOND;
}

/** Judges the rollout by how the counts have moved since `before`. */
export function withRolloutProgress(
  deployment: Deployment,
  before: Status,
  latest: ReplicaSet | undefined,
  now: number,
): Deployment {
  const { status } = deployment;
  // Scaling or losing pods after a rollout has finished does not start the deadline again.
  const wasComplete = findCondition(deployment, 'Progressing')?.reason === COMPLETE;
  if (wasComplete && status.replicas === status.updatedReplicas) return deployment;
  const { kind, metadata } = latest ?? deployment;
  const report = (status: Condition['status'], reason: string, news: string): Deployment =>
    withProgress(deployment, { status, reason, message: `${kind} "${metadata.name}" ${news}.` }, now);
  if (isComplete(deployment)) return report('True', COMPLETE, 'has successfully progressed');
  if (hasAdvanced(before, status)) return report('True', 'ReplicaSetUpdated', 'is progressing');
  const isStuck = now >= (stuckAt(deployment) ?? Number.POSITIVE_INFINITY);
  return isStuck ? report('False', TIMED_OUT, 'has timed out progressing') : deployment;
}

/** Repeats the first ReplicaFailure among `replicaSets`. */
export function withReplicaFailure(deployment: Deployment, replicaSets: ReplicaSet[], now: number): Deployment {
  const failure = replicaSets.map((replicaSet) => findCondition(replicaSet, 'ReplicaFailure')).find(Boolean);
  return failure ? withCondition(deployment, failure, now) : without(deployment, 'ReplicaFailure');
}
