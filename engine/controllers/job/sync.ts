import { isConditionTrue, withCondition } from '../../api/conditions.ts';
import { keyOf } from '../../api/objects.ts';
import { isActive, isReady } from '../../api/pods.ts';
import { formatTime, SECOND } from '../../api/time.ts';
import type { Condition, Job, Pod } from '../../api/types/index.ts';
import { named } from '../../apiserver/departures/causes.ts';
import type { Index } from '../../apiserver/store.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import type { Claims } from '../common/claims.ts';
import type { WorkloadContext } from '../common/context.ts';
import { PodControl } from '../common/pod-control.ts';
import { attempt } from '../common/sync-queue.ts';
import { extendStreak, type FailureStreak, retryAt } from './backoff.ts';
import { completedIndexes, formatIndexes, indexOf, isIndexed } from './indexes.ts';
import { COMPLETIONS_REACHED, deadlineOf, finalCondition, forcedOutcome, type Outcome } from './outcome.ts';
import { missingPods, surplusPods } from './plan.ts';
import { hasEnded, hasFailed, isTerminating, isUncounted, untrack } from './tracking.ts';

const SOURCE = { component: 'job-controller' };
/** Changes to pods are gathered for this long before their Job looks at them. */
export const BATCH_PERIOD = SECOND;

function isManagedElsewhere({ spec }: Job): boolean {
  return spec.managedBy !== undefined && spec.managedBy !== 'kubernetes.io/job-controller';
}

/** What the controller lends to a sync. */
export interface JobTools {
  readonly context: WorkloadContext;
  readonly queue: WorkQueue;
  readonly claims: Claims<'Job', Pod>;
  readonly podsOf: Index<Pod>;
  readonly streaks: Map<string, FailureStreak>;
}

/** Counts a Job's pods, creates or deletes what is due, and writes its status. */
export function syncJob(tools: JobTools, key: string): void {
  new JobSync(tools).run(key);
}

class JobSync {
  readonly #tools: JobTools;
  readonly #control: PodControl;

  constructor(tools: JobTools) {
    this.#tools = tools;
    this.#control = new PodControl(tools.context, SOURCE);
  }

  run(key: string): void {
    const { api, sim, store } = this.#tools.context;
    const stored = store.all('Job').get(key);
    if (!stored || finalCondition(stored) || isManagedElsewhere(stored)) return;
    this.#tools.claims.settle(stored);
    // The steps below fill in this copy's status.
    const job: Job = { ...stored, status: { ...stored.status, uncountedTerminatedPods: {} } };
    const { spec, status, metadata } = job;
    if (!spec.suspend) status.startTime ??= formatTime(sim.now);
    const pods = this.#tools.podsOf(metadata.uid);
    const streak = this.#countEnded(job, pods);

    let outcome = forcedOutcome(job, pods, sim.now);
    let isBackingOff = false;
    const refusal = attempt(() => {
      if (outcome) this.#stop(job, outcome);
      else if (!metadata.deletionTimestamp) isBackingOff = this.#manage(job, streak);
    });
    const remaining = this.#tools.podsOf(metadata.uid);
    const active = remaining.filter(isActive);
    status.active = isBackingOff ? undefined : active.length || undefined;
    status.ready = active.filter(isReady).length;
    status.terminating = remaining.filter(isTerminating).length;
    if (active.length === 0 && (status.succeeded ?? 0) >= (spec.completions ?? 1)) outcome ??= COMPLETIONS_REACHED;
    if (outcome) this.#conclude(job, outcome);
    else if (!metadata.deletionTimestamp) this.#reportSuspension(job);
    const deadline = outcome ? undefined : deadlineOf(job);
    if (deadline !== undefined) this.#tools.queue.add(key, deadline - sim.now);
    // While it backs off, v1.34 reports no active pods. The server refuses that beside ready ones, so nothing is saved.
    if (isBackingOff && status.ready > 0) return;

    if (streak) this.#tools.streaks.set(key, streak);
    else this.#tools.streaks.delete(key);
    for (const pod of remaining) if (outcome || metadata.deletionTimestamp || hasEnded(pod, job)) untrack(api, pod);
    api.updateStatus(job);
    if (refusal) throw refusal;
  }

  /** Adds the pods that have ended since the last sync to the status, and returns the streak that they leave. */
  #countEnded(job: Job, pods: readonly Pod[]): FailureStreak | undefined {
    const { status } = job;
    const uncounted = pods.filter((pod) => isUncounted(pod, job));
    const succeeded = uncounted.filter((pod) => pod.status.phase === 'Succeeded');
    const failed = uncounted.filter((pod) => hasFailed(pod, job));
    if (isIndexed(job)) {
      const indexes = new Set([...completedIndexes(job), ...succeeded.flatMap((pod) => indexOf(pod, job) ?? [])]);
      status.completedIndexes = formatIndexes(indexes) || undefined;
      status.succeeded = indexes.size || undefined;
    } else status.succeeded = (status.succeeded ?? 0) + succeeded.length || undefined;
    status.failed = (status.failed ?? 0) + failed.length || undefined;
    return extendStreak(this.#tools.streaks.get(keyOf(job)), succeeded, failed);
  }

  /** Deletes surplus pods, which do not count as failures, or else creates the missing ones. True if those must wait. */
  #manage(job: Job, streak: FailureStreak | undefined): boolean {
    const { api, sim } = this.#tools.context;
    const pods = this.#tools.podsOf(job.metadata.uid);
    const surplus = surplusPods(sim, job, pods.filter(isActive));
    for (const pod of surplus) {
      untrack(api, pod);
      this.#control.delete(job, pod, { type: 'surplus', by: named(job) });
    }
    const missing = surplus.length > 0 ? [] : missingPods(job, pods);
    if (missing.length === 0) return false;
    const delay = retryAt(streak) - sim.now;
    if (delay > 0) this.#tools.queue.add(keyOf(job), Math.max(delay, BATCH_PERIOD));
    else for (const template of missing) this.#control.create(job, template, template.metadata.generateName);
    return delay > 0;
  }

  /** Deletes the active pods. When a Job fails, each pod that it had not counted yet fails with it. */
  #stop(job: Job, outcome: Outcome): void {
    const pods = this.#tools.podsOf(job.metadata.uid);
    const cause = { type: 'jobStopped', by: named(job), reason: outcome.reason } as const;
    for (const pod of pods.filter(isActive)) this.#control.delete(job, pod, cause);
    const cutShort = pods.filter((pod) => isUncounted(pod, job) && !hasEnded(pod, job)).length;
    if (outcome.type === 'FailureTarget' && cutShort > 0) job.status.failed = (job.status.failed ?? 0) + cutShort;
  }

  #conclude(job: Job, outcome: Outcome): void {
    const { spec, status } = job;
    const { reason, message } = outcome;
    if (!isConditionTrue(job, outcome.type)) this.#setCondition(job, { ...outcome, status: 'True' });
    if (status.active || status.terminating) return;
    const hasSucceeded = outcome.type === 'SuccessCriteriaMet';
    this.#setCondition(job, { type: hasSucceeded ? 'Complete' : 'Failed', status: 'True', reason, message });
    if (!hasSucceeded) {
      this.#record(job, 'Warning', reason, message);
      return;
    }
    status.completionTime = formatTime(this.#tools.context.sim.now);
    if (spec.completions !== undefined && (status.succeeded ?? 0) > spec.completions) {
      const excess = 'Too many succeeded pods running after completion count reached';
      this.#record(job, 'Warning', 'TooManySucceededPods', excess);
    }
    this.#record(job, 'Normal', 'Completed', 'Job completed');
  }

  #reportSuspension(job: Job): void {
    const { suspend = false } = job.spec;
    if (suspend === isConditionTrue(job, 'Suspended')) return;
    const [change, status] = suspend ? (['Suspended', 'True'] as const) : (['Resumed', 'False'] as const);
    const message = `Job ${change.toLowerCase()}`;
    this.#setCondition(job, { type: 'Suspended', status, reason: `Job${change}`, message });
    this.#record(job, 'Normal', change, message);
    // `activeDeadlineSeconds` counts from the latest resumption.
    if (!suspend) job.status.startTime = formatTime(this.#tools.context.sim.now);
  }

  #setCondition({ status }: Job, condition: Condition): void {
    const now = formatTime(this.#tools.context.sim.now);
    status.conditions = withCondition(status.conditions, { ...condition, lastProbeTime: now }, now);
  }

  #record(job: Job, type: 'Normal' | 'Warning', reason: string, message: string): void {
    this.#tools.context.events.record(SOURCE, job, { type, reason, message });
  }
}
