import { lookup, sameValue } from '../../api/objects.ts';
import { qosClass } from '../../api/qos.ts';
import { formatTime } from '../../api/time.ts';
import type {
  Labels,
  Pod,
  PodAffinity,
  PodAffinityTerm,
  PodSpec,
  QosClass,
  Requirement,
} from '../../api/types/index.ts';
import type { WriteRequest } from '../request.ts';

/** Replicas share one spec, and adding up quantities is slow. */
const qosClasses = new WeakMap<PodSpec, QosClass>();

/** Adds to the selector the values that this pod has for its `matchLabelKeys` and `mismatchLabelKeys`. */
function withLabelKeys<T extends PodAffinityTerm>(term: T, labels: Labels | undefined): T {
  const requirements = (keys: string[] | undefined, operator: 'In' | 'NotIn'): Requirement[] =>
    (keys ?? []).flatMap((key) => {
      const value = lookup(labels, key);
      return value === undefined ? [] : [{ key, operator, values: [value] }];
    });
  const added = [...requirements(term.matchLabelKeys, 'In'), ...requirements(term.mismatchLabelKeys, 'NotIn')];
  if (!term.labelSelector || added.length === 0) return term;
  const matchExpressions = [...(term.labelSelector.matchExpressions ?? []), ...added];
  return { ...term, labelSelector: { ...term.labelSelector, matchExpressions } };
}

function affinityWithLabelKeys(affinity: PodAffinity, labels: Labels | undefined): PodAffinity {
  const next = { ...affinity };
  next.requiredDuringSchedulingIgnoredDuringExecution &&= next.requiredDuringSchedulingIgnoredDuringExecution.map(
    (term) => withLabelKeys(term, labels),
  );
  next.preferredDuringSchedulingIgnoredDuringExecution &&= next.preferredDuringSchedulingIgnoredDuringExecution.map(
    ({ weight, podAffinityTerm }) => ({ weight, podAffinityTerm: withLabelKeys(podAffinityTerm, labels) }),
  );
  return next;
}

function mayHaveLabelKeys({ affinity, topologySpreadConstraints }: PodSpec): boolean {
  return Boolean(
    affinity?.podAffinity ||
      affinity?.podAntiAffinity ||
      topologySpreadConstraints?.some((each) => each.matchLabelKeys),
  );
}

function specWithLabelKeys({ spec, metadata: { labels } }: Pod): PodSpec {
  const next = { ...spec };
  next.topologySpreadConstraints &&= next.topologySpreadConstraints.map((each) => withLabelKeys(each, labels));
  next.affinity &&= { ...next.affinity };
  for (const side of ['podAffinity', 'podAntiAffinity'] as const) {
    if (next.affinity?.[side]) next.affinity[side] = affinityWithLabelKeys(next.affinity[side], labels);
  }
  return next;
}

export function preparePod({ object: pod, old, sim }: WriteRequest<Pod>): void {
  if (pod.spec.terminationGracePeriodSeconds < 0) pod.spec = { ...pod.spec, terminationGracePeriodSeconds: 1 };
  if (old) return;
  if (!qosClasses.has(pod.spec)) qosClasses.set(pod.spec, qosClass(pod.spec));
  pod.status = { phase: 'Pending', qosClass: qosClasses.get(pod.spec) };
  if (mayHaveLabelKeys(pod.spec)) {
    const merged = specWithLabelKeys(pod);
    if (!sameValue(merged, pod.spec)) pod.spec = merged;
  }
  if (!pod.spec.schedulingGates) return;
  pod.status.conditions = [
    {
      type: 'PodScheduled',
      status: 'False',
      reason: 'SchedulingGated',
      message: 'Scheduling is blocked due to non-empty scheduling gates',
      lastProbeTime: null,
      lastTransitionTime: formatTime(sim.now),
    },
  ];
}
