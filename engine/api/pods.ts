import { isConditionTrue, withCondition } from './conditions.ts';
import { formatTime } from './time.ts';
import type { Condition, Container, KubeObject, Pod, PodSpec } from './types/index.ts';
import { MIRROR_POD_ANNOTATION } from './well-known.ts';

export function isTerminal({ status }: Pod): boolean {
  return status.phase === 'Succeeded' || status.phase === 'Failed';
}

/** Neither finished nor being deleted: the pods that a controller counts as its replicas. */
export function isActive(pod: Pod): boolean {
  return !isTerminal(pod) && !pod.metadata.deletionTimestamp;
}

export function isReady(pod: Pod): boolean {
  return isConditionTrue(pod, 'Ready');
}

export function isMirrorPod(pod: Pod): boolean {
  return pod.metadata.annotations?.[MIRROR_POD_ANNOTATION] !== undefined;
}

export function isSidecar(initContainer: Container): boolean {
  return initContainer.restartPolicy === 'Always';
}

export function priorityOf(pod: Pod): number {
  return pod.spec.priority ?? 0;
}

/** A pod's spec, or that of a workload's template. */
export function podSpecOf(object: KubeObject): PodSpec | undefined {
  if (object.kind === 'Pod') return object.spec;
  return 'spec' in object && 'template' in object.spec ? object.spec.template.spec : undefined;
}

/** The pod with one condition set, stamped with the generation that it was judged on. */
export function withPodCondition(pod: Pod, condition: Condition, now: number): Pod {
  const stamped = { lastProbeTime: null, observedGeneration: pod.metadata.generation, ...condition };
  const conditions = withCondition(pod.status.conditions, stamped, formatTime(now));
  // A key added after a leading spread would give each pod a hidden class of its own: see docs/performance.md.
  return { ...pod, status: Object.assign({}, pod.status, { conditions }) };
}
