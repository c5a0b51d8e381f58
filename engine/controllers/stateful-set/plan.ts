import { isReady, isTerminal } from '../../api/pods.ts';
import type { Pod, StatefulSet } from '../../api/types/index.ts';
import { type Cause, named } from '../../apiserver/departures/causes.ts';
import { availableAt, readySince } from '../common/availability.ts';
import { ordinalOf, POD_NAME_LABEL, revisionOf } from './identity.ts';

export type Step =
  | { readonly verb: 'create'; readonly ordinal: number }
  | { readonly verb: 'update' | 'delete'; readonly ordinal: number; readonly pod: Pod };

export function isRunningAndReady(pod: Pod): boolean {
  return pod.status.phase === 'Running' && isReady(pod);
}

export function availableFrom(set: StatefulSet, pod: Pod): number {
  return availableAt(isRunningAndReady(pod) ? readySince(pod) : undefined, set.spec.minReadySeconds);
}

/** Whether a new pod for this ordinal is held back at the current revision. A partition counts from the start ordinal. */
export function isHeldBack({ spec, status }: StatefulSet, ordinal: number): boolean {
  const { type, rollingUpdate } = spec.updateStrategy;
  const held = rollingUpdate ? rollingUpdate.partition : type === 'RollingUpdate' ? status.currentReplicas : 0;
  return ordinal < (spec.ordinals?.start ?? 0) + (held ?? 0);
}

export function whyDeleted(set: StatefulSet, ordinal: number, pod: Pod): Cause {
  const { replicas, ordinals } = set.spec;
  const position = ordinal - (ordinals?.start ?? 0);
  if (position < 0 || position >= replicas) return { type: 'scaledDown', by: named(set), replicas };
  return { type: isTerminal(pod) ? 'cleared' : 'rollout', by: named(set) };
}

/**
 * What to do now: fill the ordinals upwards, then remove the surplus downwards, then update downwards.
 * Under OrderedReady the first pod that is not healthy stops everything after it. A pod that is Terminating
 * keeps its name, so it has no successor until it is gone, however long its node stays silent.
 */
export function nextSteps(set: StatefulSet, pods: readonly Pod[], updateRevision: string, now: number): Step[] {
  const { replicas, ordinals, podManagementPolicy, updateStrategy } = set.spec;
  const start = ordinals?.start ?? 0;
  const end = start + replicas;
  const isOrdered = podManagementPolicy === 'OrderedReady';
  const byOrdinal = new Map(pods.map((pod) => [ordinalOf(set, pod), pod]));
  const isHealthy = (pod: Pod): boolean => !pod.metadata.deletionTimestamp && availableFrom(set, pod) <= now;
  const steps: Step[] = [];

  for (let ordinal = start; ordinal < end; ordinal++) {
    const pod = byOrdinal.get(ordinal);
    if (!pod) steps.push({ verb: 'create', ordinal });
    else if (isTerminal(pod) && !pod.metadata.deletionTimestamp) steps.push({ verb: 'delete', ordinal, pod });
    if (isOrdered && !(pod && isHealthy(pod))) return steps;
    if (pod && !isTerminal(pod) && pod.metadata.labels?.[POD_NAME_LABEL] !== pod.metadata.name) {
      steps.push({ verb: 'update', ordinal, pod });
    }
  }

  const surplus = [...byOrdinal].filter(([ordinal]) => ordinal < start || ordinal >= end).sort(([a], [b]) => b - a);
  for (const [ordinal, pod] of surplus) {
    // An unhealthy pod goes in its turn only if no pod before it is unhealthy too.
    const mustWait = isOrdered && !isHealthy(pod) && surplus.slice(1).some(([, other]) => !isHealthy(other));
    if (!pod.metadata.deletionTimestamp && !mustWait) steps.push({ verb: 'delete', ordinal, pod });
    if (isOrdered) return steps;
  }

  if (updateStrategy.type === 'OnDelete') return steps;
  for (let ordinal = end - 1; ordinal >= start + (updateStrategy.rollingUpdate?.partition ?? 0); ordinal--) {
    const pod = byOrdinal.get(ordinal);
    if (!pod || isTerminal(pod) || pod.metadata.deletionTimestamp) break;
    if (revisionOf(pod) !== updateRevision) return [...steps, { verb: 'delete', ordinal, pod }];
    if (!isHealthy(pod)) break;
  }
  return steps;
}
