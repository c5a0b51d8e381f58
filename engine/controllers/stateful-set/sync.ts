import { keyOf } from '../../api/objects.ts';
import type { ControllerRevision, Pod, StatefulSet } from '../../api/types/index.ts';
import { ApiError } from '../../apiserver/errors.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import type { Churn } from '../common/churn.ts';
import type { Claims } from '../common/claims.ts';
import type { WorkloadContext } from '../common/context.ts';
import type { History } from '../common/history.ts';
import { withMetadata } from '../common/metadata.ts';
import { attempt } from '../common/sync-queue.ts';
import { identityLabels, podName, revisionOf, statefulPod } from './identity.ts';
import { availableFrom, isHeldBack, isRunningAndReady, nextSteps, type Step, whyDeleted } from './plan.ts';

const SOURCE = { component: 'statefulset-controller' };
const REASONS = { create: 'Create', update: 'Update', delete: 'Delete' } as const;

interface Revisions {
  /** What the pods ran before the rollout began. */
  readonly current: ControllerRevision;
  /** The template's. */
  readonly update: ControllerRevision;
}

/** What the controller lends to a sync. */
export interface StatefulSetTools {
  readonly context: WorkloadContext;
  readonly queue: WorkQueue;
  readonly claims: Claims<'StatefulSet', Pod>;
  readonly history: History;
  readonly churn: Churn;
}

/** Takes the steps that are due, and writes the status. */
export function syncStatefulSet(tools: StatefulSetTools, key: string): void {
  const { sim, store, pods } = tools.context;
  const set = store.all('StatefulSet').get(key);
  if (!set) return;
  const { namespace = '', deletionTimestamp } = set.metadata;
  if (store.get('Namespace', namespace)?.metadata.deletionTimestamp) return;
  if (deletionTimestamp) {
    report(tools, set, set.status.currentRevision, set.status.updateRevision);
    return;
  }
  tools.claims.settle(set);
  const update = tools.history.current(set);
  const current = store.get('ControllerRevision', set.status.currentRevision ?? '', namespace) ?? update;
  const refusal = attempt(() => {
    for (const step of nextSteps(set, pods.of(set), update.metadata.name, sim.now)) {
      take(tools, set, step, { current, update });
    }
  });
  tools.history.prune(report(tools, set, current.metadata.name, update.metadata.name));
  if (refusal) throw refusal;
}

function take(tools: StatefulSetTools, set: StatefulSet, step: Step, { current, update }: Revisions): void {
  const { api, events } = tools.context;
  const { verb, ordinal } = step;
  const name = verb === 'create' ? podName(set, ordinal) : step.pod.metadata.name;
  if (verb === 'create' && !tools.churn.permits(set, name)) return;
  const refusal = attempt(() => {
    if (verb === 'create') api.create(statefulPod(set, ordinal, isHeldBack(set, ordinal) ? current : update));
    else if (verb === 'delete') api.delete(step.pod, { causes: [whyDeleted(set, ordinal, step.pod)] });
    else {
      const labels = { ...step.pod.metadata.labels, ...identityLabels(set, ordinal) };
      api.update(withMetadata(step.pod, { labels }));
    }
  });
  // When a pod that is not the set's own holds the name, the real controller retries in silence.
  if (refusal instanceof ApiError && refusal.reason === 'AlreadyExists') throw refusal;
  const outcome = refusal ? `failed error: ${refusal.message}` : 'successful';
  events.record(SOURCE, set, {
    type: refusal ? 'Warning' : 'Normal',
    reason: `${refusal ? 'Failed' : 'Successful'}${REASONS[verb]}`,
    message: `${verb} Pod ${name} in StatefulSet ${set.metadata.name} ${outcome}`,
  });
  if (refusal) throw refusal;
}

function report(
  tools: StatefulSetTools,
  set: StatefulSet,
  previousRevision: string | undefined,
  updateRevision: string | undefined,
): StatefulSet {
  const { api, sim } = tools.context;
  const pods = tools.context.pods.of(set);
  const countAt = (revision: string | undefined): number =>
    pods.filter((pod) => !pod.metadata.deletionTimestamp && revisionOf(pod) === revision).length;
  const availableTimes = pods.filter(isRunningAndReady).map((pod) => availableFrom(set, pod));
  const warming = availableTimes.filter((at) => at > sim.now);
  for (const at of warming) tools.queue.add(keyOf(set), at - sim.now);

  const [ready, updated] = [availableTimes.length, countAt(updateRevision)];
  const isComplete = set.spec.updateStrategy.type === 'RollingUpdate' && Math.min(ready, updated) >= set.spec.replicas;
  const currentRevision = isComplete ? updateRevision : previousRevision;
  const status = {
    observedGeneration: set.metadata.generation,
    replicas: pods.length,
    readyReplicas: ready || undefined,
    availableReplicas: ready - warming.length,
    currentReplicas: countAt(currentRevision) || undefined,
    updatedReplicas: updated || undefined,
    currentRevision,
    updateRevision,
    collisionCount: 0,
  };
  return api.updateStatus({ ...set, status });
}
