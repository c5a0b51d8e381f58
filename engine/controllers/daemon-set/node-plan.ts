import { isActive, isReady, isTerminal } from '../../api/pods.ts';
import type { DaemonSet, Node, Pod } from '../../api/types/index.ts';
import { availableAt, readySince, scaledValue } from '../common/availability.ts';
import { REVISION_HASH_LABEL } from '../common/history.ts';
import { oldestFirst } from '../common/metadata.ts';
import { eligibility } from './daemon-pod.ts';

/** What can be true of a DaemonSet on one node. */
export type Fact =
  // Counted in the status.
  | 'desired'
  | 'current'
  | 'ready'
  | 'available'
  | 'updated'
  | 'misscheduled'
  /** There is a pod to create or to delete, whatever the update strategy. */
  | 'unsettled'
  /** A pod is ready, and waiting out minReadySeconds. */
  | 'warming'
  /** The node uses up one of a rolling update's maxUnavailable or maxSurge. */
  | 'updating'
  /** Its old pod is not available, so replacing it need not wait. */
  | 'replaceNow'
  /** Its old pod is available, and is replaced when the budget allows. */
  | 'replaceLater';

export interface NodePlan {
  readonly facts: readonly Fact[];
  readonly needsPod: boolean;
  readonly unwanted: readonly Pod[];
  /** The active pod of an earlier revision. */
  readonly oldPod?: Pod;
  /** When the plan goes out of date by itself. */
  readonly expiresAt: number;
}

export function allowsSurge({ spec: { updateStrategy } }: DaemonSet): boolean {
  const { type, rollingUpdate } = updateStrategy;
  return type === 'RollingUpdate' && scaledValue(rollingUpdate?.maxSurge, 1, Math.ceil) > 0;
}

function boundThenOldest(a: Pod, b: Pod): number {
  return Number(!a.spec.nodeName) - Number(!b.spec.nodeName) || oldestFirst(a, b);
}

function factsOf(truths: Partial<Record<Fact, unknown>>): Fact[] {
  return (Object.keys(truths) as Fact[]).filter((fact) => truths[fact]);
}

export function whyUnwanted(
  daemonSet: DaemonSet,
  hash: string,
  node: Node | undefined,
  pod: Pod,
): 'cleared' | 'ineligible' | 'rollout' | 'surplus' {
  if (isTerminal(pod)) return 'cleared';
  if (!node || !eligibility(daemonSet, node).mayStay) return 'ineligible';
  return allowsSurge(daemonSet) && pod.metadata.labels?.[REVISION_HASH_LABEL] !== hash ? 'rollout' : 'surplus';
}

/** Decides everything about one node from that node and the DaemonSet's pods for it. */
export function planNode(
  daemonSet: DaemonSet,
  hash: string,
  node: Node | undefined,
  all: Pod[],
  now: number,
): NodePlan {
  const pods = all.filter((pod) => !(isTerminal(pod) && pod.metadata.deletionTimestamp)).sort(boundThenOldest);
  const undeleted = pods.filter((pod) => !pod.metadata.deletionTimestamp);
  if (!node) {
    // Pods that were bound to a deleted node are the pod garbage collector's.
    const unwanted = undeleted.filter((pod) => !pod.spec.nodeName);
    return { facts: factsOf({ unsettled: unwanted.length }), needsPod: false, unwanted, expiresAt: Infinity };
  }

  const { shouldRun, mayStay } = eligibility(daemonSet, node);
  const surges = allowsSurge(daemonSet);
  const availableFrom = (pod: Pod): number => availableAt(readySince(pod), daemonSet.spec.minReadySeconds);
  const isAvailable = (pod: Pod | undefined): boolean => pod !== undefined && availableFrom(pod) <= now;
  const isUpdated = (pod: Pod): boolean => pod.metadata.labels?.[REVISION_HASH_LABEL] === hash;

  const active = pods.filter(isActive);
  const kept = !mayStay ? [] : surges ? [active.find(isUpdated), active.find((pod) => !isUpdated(pod))] : [active[0]];
  const newPod = kept.find((pod) => pod && isUpdated(pod));
  const oldPod = kept.find((pod) => pod && !isUpdated(pod));
  const oldIsDone =
    surges && oldPod && (newPod ? !isReady(oldPod) || isAvailable(newPod) : !shouldRun && isAvailable(oldPod));
  const unwanted = undeleted.filter((pod) => !kept.includes(pod) || (oldIsDone && pod === oldPod));
  // Without surge, a terminating pod must be gone before its successor is created.
  const needsPod = shouldRun && (surges ? active : pods).length === 0;

  const counted = shouldRun ? pods[0] : undefined;
  const awaitsUpdate = oldPod && !newPod && (shouldRun || !surges);
  const expiresAt = Math.min(...pods.map(availableFrom).filter((at) => at > now));
  const facts = factsOf({
    desired: shouldRun,
    current: counted,
    ready: counted && isReady(counted),
    available: isAvailable(counted),
    updated: counted && isUpdated(counted),
    misscheduled: !shouldRun && pods.length > 0,
    unsettled: needsPod || unwanted.length > 0,
    warming: Number.isFinite(expiresAt),
    updating: surges ? oldPod && newPod : (shouldRun || pods.length > 0) && !isAvailable(newPod ?? oldPod),
    replaceNow: awaitsUpdate && !isAvailable(oldPod),
    replaceLater: awaitsUpdate && isAvailable(oldPod),
  });
  return { facts, needsPod, unwanted, oldPod, expiresAt };
}
