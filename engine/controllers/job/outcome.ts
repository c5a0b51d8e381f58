import { findCondition, isConditionTrue } from '../../api/conditions.ts';
import { isTerminal } from '../../api/pods.ts';
import { parseTime, SECOND } from '../../api/time.ts';
import type { Condition, Job, Pod } from '../../api/types/index.ts';

/** How a Job will end. It is announced at once, and becomes Complete or Failed when the last pod has stopped. */
export interface Outcome {
  readonly type: 'SuccessCriteriaMet' | 'FailureTarget';
  readonly reason: string;
  readonly message: string;
}

export const COMPLETIONS_REACHED: Outcome = {
  type: 'SuccessCriteriaMet',
  reason: 'CompletionsReached',
  message: 'Reached expected number of succeeded pods',
};

export function finalCondition(job: Job): Condition | undefined {
  return job.status.conditions?.find(
    ({ type, status }) => status === 'True' && (type === 'Complete' || type === 'Failed'),
  );
}

/** A suspended Job's clock does not run. */
export function deadlineOf({ spec, status }: Job): number | undefined {
  if (spec.activeDeadlineSeconds === undefined || spec.suspend || !status.startTime) return undefined;
  return parseTime(status.startTime) + spec.activeDeadlineSeconds * SECOND;
}

/** With `restartPolicy: OnFailure` a pod does not fail, so its containers' restarts count instead. */
function restartsTooOften({ spec }: Job, pods: readonly Pod[]): boolean {
  if (spec.template.spec.restartPolicy !== 'OnFailure') return false;
  const restarts = pods
    .filter((pod) => !isTerminal(pod))
    .flatMap(({ status }) => [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])])
    .reduce((sum, { restartCount }) => sum + restartCount, 0);
  return restarts >= Math.max(1, spec.backoffLimit);
}

/** An outcome that was announced before, or else a reason to fail now. */
export function forcedOutcome(job: Job, pods: readonly Pod[], now: number): Outcome | undefined {
  for (const type of ['SuccessCriteriaMet', 'FailureTarget'] as const) {
    const { reason = '', message = '' } = findCondition(job, type) ?? {};
    if (isConditionTrue(job, type)) return { type, reason, message };
  }
  const type = 'FailureTarget';
  if ((job.status.failed ?? 0) > job.spec.backoffLimit || restartsTooOften(job, pods)) {
    return { type, reason: 'BackoffLimitExceeded', message: 'Job has reached the specified backoff limit' };
  }
  if (now >= (deadlineOf(job) ?? Number.POSITIVE_INFINITY)) {
    return { type, reason: 'DeadlineExceeded', message: 'Job was active longer than specified deadline' };
  }
  return undefined;
}
