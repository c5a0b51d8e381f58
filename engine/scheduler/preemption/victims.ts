import { compareStrings, keyOf, lookup } from '../../api/objects.ts';
import { priorityOf } from '../../api/pods.ts';
import { isEmptySelector, matchesSelector } from '../../api/selectors.ts';
import { parseTime } from '../../api/time.ts';
import type { Pod, PodDisruptionBudget } from '../../api/types/index.ts';
import type { Simulation } from '../../sim/simulation.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import type { PodInfo } from '../cache/pod-info.ts';
import type { Filters } from '../filtering.ts';

/** A node on which the pod would fit once these victims are gone. */
export interface Candidate {
  readonly node: NodeInfo;
  readonly victims: readonly Pod[];
  /** How many of the victims a disruption budget would have protected. */
  readonly violations: number;
}

export function startTimeOf(pod: Pod, now: number): number {
  return pod.status.startTime ? parseTime(pod.status.startTime) : now;
}

/** Higher priority first, then longer running. Kubernetes leaves the order of equals to chance. */
function byImportance(pods: readonly PodInfo[], sim: Simulation): PodInfo[] {
  const compare = ({ pod: a }: PodInfo, { pod: b }: PodInfo): number =>
    priorityOf(b) - priorityOf(a) || startTimeOf(a, sim.now) - startTimeOf(b, sim.now);
  const rest = pods.toSorted((a, b) => compare(a, b) || compareStrings(keyOf(a.pod), keyOf(b.pod)));
  const ordered: PodInfo[] = [];
  while (rest.length > 0) {
    const first = rest[0] as PodInfo;
    const equals = rest.filter((other) => compare(first, other) === 0);
    const next = sim.choose(equals, `spare ${keyOf(first.pod)} of ${equals.length}`);
    ordered.push(...rest.splice(rest.indexOf(next), 1));
  }
  return ordered;
}

export function covers({ metadata, spec, status }: PodDisruptionBudget, { metadata: pod }: Pod): boolean {
  return (
    metadata.namespace === pod.namespace &&
    Object.keys(pod.labels ?? {}).length > 0 &&
    spec.selector !== undefined &&
    !isEmptySelector(spec.selector) &&
    matchesSelector(spec.selector, pod.labels) &&
    lookup(status.disruptedPods, pod.name) === undefined
  );
}

/** The pods beyond what their budgets allow, were all of them to go in this order. */
function protectedPods(pods: readonly PodInfo[], budgets: readonly PodDisruptionBudget[]): Set<PodInfo> {
  return new Set(
    budgets.flatMap((budget) =>
      pods.filter(({ pod }) => covers(budget, pod)).slice(Math.max(0, budget.status.disruptionsAllowed)),
    ),
  );
}

/**
 * Takes every lower-priority pod off the node, then gives back as many as still leave room, the protected
 * and the important ones first. Returns the reasons instead if the pod would not fit even so.
 */
export function selectVictims(
  pod: Pod,
  node: NodeInfo,
  filters: Filters,
  budgets: readonly PodDisruptionBudget[],
  sim: Simulation,
): Candidate | { readonly reasons: readonly string[] } {
  const lower = [...node.pods].filter((other) => priorityOf(other.pod) < priorityOf(pod));
  if (lower.length === 0) return { reasons: ['No preemption victims found for incoming pod'] };
  const removed = new Set(lower);
  for (const other of removed) filters.count(other, node, -1);
  try {
    const refusal = filters.check(node);
    if (refusal) return refusal;
    const ordered = byImportance(lower, sim);
    const guarded = protectedPods(ordered, budgets);
    for (const other of [
      ...ordered.filter((each) => guarded.has(each)),
      ...ordered.filter((each) => !guarded.has(each)),
    ]) {
      filters.count(other, node, 1);
      if (filters.check(node)) filters.count(other, node, -1);
      else removed.delete(other);
    }
    const victims = ordered.filter((other) => removed.has(other));
    return {
      node,
      victims: victims.map((victim) => victim.pod),
      violations: victims.filter((each) => guarded.has(each)).length,
    };
  } finally {
    for (const other of removed) filters.count(other, node, 1);
  }
}
