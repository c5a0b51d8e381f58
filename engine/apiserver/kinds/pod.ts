import { lookup, sameValue } from '../../api/objects.ts';
import { qosClass } from '../../api/qos.ts';
import { formatTime } from '../../api/time.ts';
import type { Labels, Pod, PodAffinity, PodAffinityTerm, PodSpec, Requirement } from '../../api/types/index.ts';
import type { WriteRequest } from '../request.ts';

/** Replicas share one spec, and so a first status too, since adding up quantities is slow. */
const firstStatuses = new WeakMap<PodSpec, Pod['status']>();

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

function namesLabelKeys(term: PodAffinityTerm): boolean {
  return Boolean(term.matchLabelKeys || term.mismatchLabelKeys);
}

function affinityHasLabelKeys(affinity: PodAffinity | undefined): boolean | undefined {
  return (
    affinity?.requiredDuringSchedulingIgnoredDuringExecution?.some(namesLabelKeys) ||
    affinity?.preferredDuringSchedulingIgnoredDuringExecution?.some((each) => namesLabelKeys(each.podAffinityTerm))
  );
}

function hasLabelKeys({ affinity, topologySpreadConstraints }: PodSpec): boolean | undefined {
  return (
    affinityHasLabelKeys(affinity?.podAffinity) ||
    affinityHasLabelKeys(affinity?.podAntiAffinity) ||
    topologySpreadConstraints?.some(namesLabelKeys)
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

function firstStatus(spec: PodSpec): Pod['status'] {
  let status = firstStatuses.get(spec);
  if (!status) {
    status = { phase: 'Pending', qosClass: qosClass(spec) };
    firstStatuses.set(spec, status);
  }
  return status;
}

/** A change to the set of containers is kept whole, for validation to refuse. */
function dropAllButResize(pod: Pod, old: Pod): void {
  const lists = ['containers', 'initContainers'] as const;
  if (lists.some((list) => pod.spec[list]?.length !== old.spec[list]?.length)) return;
  const spec = { ...old.spec };
  for (const list of lists) {
    const containers = pod.spec[list]?.map((container, index) => {
      const before = old.spec[list]?.[index];
      if (before?.name !== container.name) return container;
      const { resizePolicy: _replaced, ...rest } = before;
      const { resources, resizePolicy } = container;
      return { ...rest, resources, ...(resizePolicy && { resizePolicy }) };
    });
    if (containers && !sameValue(containers, old.spec[list])) spec[list] = containers;
  }
  pod.spec = spec;
  pod.metadata = { ...old.metadata };
}

export function preparePod({ object: pod, old, subresource, sim }: WriteRequest<Pod>): void {
  if (old && subresource) dropAllButResize(pod, old);
  if (pod.spec.terminationGracePeriodSeconds < 0) pod.spec = { ...pod.spec, terminationGracePeriodSeconds: 1 };
  if (old) return;
  const inherited = pod.status?.qosClass;
  pod.status = inherited ? { phase: 'Pending', qosClass: inherited } : firstStatus(pod.spec);
  if (hasLabelKeys(pod.spec)) {
    const merged = specWithLabelKeys(pod);
    if (!sameValue(merged, pod.spec)) pod.spec = merged;
  }
  if (!pod.spec.schedulingGates) return;
  const conditions: Pod['status']['conditions'] = [
    {
      type: 'PodScheduled',
      status: 'False',
      reason: 'SchedulingGated',
      message: 'Scheduling is blocked due to non-empty scheduling gates',
      lastProbeTime: null,
      lastTransitionTime: formatTime(sim.now),
    },
  ];
  pod.status = { conditions, ...pod.status };
}
