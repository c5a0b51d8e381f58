// In-place resize. A size is first desired (the API's spec), then allocated (the run's pod), then actual (an instance).
import { podLimits, podRequests, resourceAmount } from '../api/pod-resources.ts';
import { priorityOf } from '../api/pods.ts';
import {
  RESIZABLE_RESOURCES,
  RESIZE_IN_PROGRESS,
  RESIZE_PENDING,
  sameRequirements,
  withContainerResources,
} from '../api/resize.ts';
import { formatTime } from '../api/time.ts';
import type { Condition, Container, Node, Pod, ResourceRequirements } from '../api/types/index.ts';
import { sortedMap } from '../apiserver/validation/field.ts';
import { memoryAt } from './load.ts';
import { allContainers, isRunning, type PodRun } from './runs.ts';

/** The run with the API's latest pod. A pod that was once admitted keeps its size until it is granted another. */
export function withLatestPod(run: PodRun, pod: Pod): PodRun {
  const isAllocated = (run.isAdmitted || run.hasSandbox) && pod.spec !== run.pod.spec;
  const spec = isAllocated
    ? withContainerResources(pod.spec, ({ name }, list) => run.pod.spec[list]?.find((c) => c.name === name)?.resources)
    : pod.spec;
  if (spec === pod.spec) return { ...run, pod, desired: undefined, resizePending: undefined };
  return { ...run, pod: { ...pod, spec }, desired: pod };
}

/** Why the pod would not fit even if it had the node to itself. */
export function infeasibility({ spec }: Pod, { status: { allocatable } }: Node): string | undefined {
  const requests = podRequests(spec);
  for (const name of ['memory', 'cpu']) {
    const [requested, capacity] = [resourceAmount(requests, name), resourceAmount(allocatable, name)];
    if (requested > capacity)
      return `Node didn't have enough capacity: ${name}, requested: ${requested}, capacity: ${capacity}`;
  }
  return undefined;
}

/** The runs that wait for room, in the order in which they are offered it. */
export function deferredResizes(runs: readonly PodRun[]): PodRun[] {
  const isGuaranteed = ({ pod }: PodRun): number => Number(pod.status.qosClass === 'Guaranteed');
  const since = ({ resizePending }: PodRun): number => resizePending?.since ?? 0;
  return runs
    .filter(({ resizePending }) => resizePending?.reason === 'Deferred')
    .sort((a, b) => priorityOf(b.pod) - priorityOf(a.pod) || isGuaranteed(b) - isGuaranteed(a) || since(a) - since(b));
}

export function resizeNeedsRestart({ resources, resizePolicy }: Container, actual: ResourceRequirements): boolean {
  return RESIZABLE_RESOURCES.some(
    (name) =>
      resizePolicy?.some((each) => each.resourceName === name && each.restartPolicy === 'RestartContainer') &&
      (resourceAmount(resources.requests, name) !== resourceAmount(actual.requests, name) ||
        resourceAmount(resources.limits, name) !== resourceAmount(actual.limits, name)),
  );
}

/** The kubelet does not lower a memory limit to what is in use or less, since the kernel would kill for it. */
function shrinkError({ pod, containers }: PodRun, now: number): string | undefined {
  const running = allContainers(pod).flatMap((container, index) => {
    const current = containers[index]?.current;
    if (!current?.load || !isRunning(current, now) || resizeNeedsRestart(container, current.resources)) return [];
    const [limit, actual] = [container.resources, current.resources].map((r) => resourceAmount(r.limits, 'memory'));
    return { name: container.name, limit: limit ?? 0, actual: actual ?? 0, used: memoryAt(current.load, now) };
  });
  const shrinking = running.filter(({ limit, actual }) => limit > 0 && (actual === 0 || limit < actual));
  const problem = (subject: string, limit: number, used: number): string[] =>
    used < limit ? [] : [`attempting to set ${subject} memory limit (${limit}) below current usage (${used})`];
  const problems = shrinking.flatMap(({ name, limit, used }) => problem(`container "${name}"`, limit, used));
  if (problems.length === 0) return undefined;
  if (running.every(({ limit }) => limit > 0)) {
    const used = running.reduce((sum, each) => sum + each.used, 0);
    problems.unshift(...problem('pod', resourceAmount(podLimits(pod.spec), 'memory'), used));
  }
  return `cannot decrease memory limits: ${problems.length > 1 ? `[${problems.join(', ')}]` : problems[0]}`;
}

/** The run, with its resize in progress saying what holds it up, if anything does. */
export function withShrinkError(run: PodRun, now: number): PodRun {
  if (!run.resizeInProgress) return run;
  const { since, observedGeneration } = run.resizeInProgress;
  const message = shrinkError(run, now);
  return { ...run, resizeInProgress: { since, observedGeneration, ...(message && { reason: 'Error', message }) } };
}

/** A container that is not running will start at the right size. */
export function hasAllocatedSize({ pod, containers }: PodRun, now: number): boolean {
  return allContainers(pod).every(({ resources }, index) => {
    const current = containers[index]?.current;
    return !current || !isRunning(current, now) || sameRequirements(current.resources, resources);
  });
}

export function resizeCompletedMessage({ spec }: Pod): string {
  const summary = ({ name, resources: { limits, requests } }: Container) => ({
    name,
    resources: { limits: limits && sortedMap(limits), requests: requests && sortedMap(requests) },
  });
  const sizes = { initContainers: spec.initContainers?.map(summary), containers: spec.containers.map(summary) };
  return `Pod resize completed: ${JSON.stringify(sizes)}`;
}

export function resizeConditions({ resizePending, resizeInProgress, isFinished }: PodRun): Condition[] {
  const stages = isFinished ? {} : { [RESIZE_PENDING]: resizePending, [RESIZE_IN_PROGRESS]: resizeInProgress };
  return Object.entries(stages).flatMap(([type, stage]) => {
    if (!stage) return [];
    const { since, ...details } = stage;
    const time = formatTime(since);
    return { type, status: 'True', lastProbeTime: time, lastTransitionTime: time, ...details };
  });
}
