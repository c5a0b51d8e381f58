import { withPodCondition } from '../api/pods.ts';
import type { Pod, PodSpec } from '../api/types/index.ts';
import { ApiError } from './errors.ts';

const SCHEDULED = { type: 'PodScheduled', status: 'True', observedGeneration: undefined } as const;

/** Replicas share a spec, and copying one is much faster if it has a place for the node already. */
const bindableSpecs = new WeakMap<PodSpec, PodSpec>();
/** New pods share a status, and so do those of them that are bound at one instant. */
const boundStatuses = new WeakMap<Pod['status'], { readonly at: number; readonly status: Pod['status'] }>();

function refusal({ metadata, spec }: Pod): string | undefined {
  if (metadata.deletionTimestamp) return 'is being deleted, cannot be assigned to a host';
  if (spec.nodeName) return `is already assigned to node "${spec.nodeName}"`;
  return spec.schedulingGates && 'has non-empty .spec.schedulingGates';
}

/** The pod as the pods/binding subresource leaves it. */
export function boundPod(pod: Pod, nodeName: string, now: number): Pod {
  if (!nodeName) throw new ApiError('InternalError', 'target.name: Required value');
  const problem = refusal(pod);
  if (problem) {
    const { name } = pod.metadata;
    throw new ApiError('Conflict', `Operation cannot be fulfilled on pods/binding "${name}": pod ${name} ${problem}`);
  }
  let spec = bindableSpecs.get(pod.spec);
  if (!spec) {
    spec = { nodeName, ...pod.spec };
    bindableSpecs.set(pod.spec, spec);
  }
  let bound = boundStatuses.get(pod.status);
  if (bound?.at !== now) {
    bound = { at: now, status: withPodCondition(pod, SCHEDULED, now).status };
    boundStatuses.set(pod.status, bound);
  }
  return { ...pod, spec: { ...spec, nodeName }, status: bound.status };
}
