// A node as its kernel sees it: the containers that run, grouped by pod, with their weights and limits.
import { keyOf } from '../api/objects.ts';
import { podRequests, resourceAmount } from '../api/pod-resources.ts';
import { qosClass } from '../api/qos.ts';
import { parseTime } from '../api/time.ts';
import type { Container, Pod, QosClass, ResourceRequirements } from '../api/types/index.ts';
import { type Load, loadOf } from './load.ts';
import { allContainers, isRunning, type PodRun, runId } from './runs.ts';

/** Millicores and bytes. A limit of 0 is no limit. */
interface Cgroup {
  readonly cpuRequest: number;
  readonly cpuLimit: number;
  readonly memoryLimit: number;
}

export interface ContainerCgroup extends Cgroup {
  readonly name: string;
  readonly startedAt: number;
  readonly load: Load;
}

/** Its limits are the pod-level ones. The sum of its containers' limits never binds before theirs do. */
export interface PodCgroup extends Cgroup {
  /** `namespace/name`. */
  readonly key: string;
  readonly runId: string;
  readonly qos: QosClass;
  readonly containers: readonly ContainerCgroup[];
}

function settings({ requests, limits }: ResourceRequirements): Cgroup {
  return {
    cpuRequest: resourceAmount(requests, 'cpu'),
    cpuLimit: resourceAmount(limits, 'cpu'),
    memoryLimit: resourceAmount(limits, 'memory'),
  };
}

function podCgroup(pod: Pod, containers: readonly ContainerCgroup[]): PodCgroup[] {
  if (containers.length === 0) return [];
  const own = settings({ requests: podRequests(pod.spec), limits: pod.spec.resources?.limits });
  return [{ key: keyOf(pod), runId: runId(pod), qos: pod.status.qosClass ?? qosClass(pod.spec), ...own, containers }];
}

/** None if nothing in the pod runs. */
export function cgroupOfRun({ pod, containers }: PodRun, now: number): PodCgroup[] {
  const running = allContainers(pod).flatMap(({ name }, index) => {
    const instance = containers[index]?.current;
    if (!instance?.load || !isRunning(instance, now)) return [];
    return { name, startedAt: instance.startedAt, load: instance.load, ...settings(instance.resources) };
  });
  return podCgroup(pod, running);
}

/** The instant runtime keeps no record of a pod but its status. */
export function cgroupOfStatus(pod: Pod): PodCgroup[] {
  const running = pod.spec.containers.flatMap((container: Container) => {
    const { name, resources } = container;
    const state = pod.status.containerStatuses?.find((each) => each.name === name)?.state.running;
    if (!state) return [];
    const startedAt = parseTime(state.startedAt);
    return { name, startedAt, load: loadOf(pod, container, startedAt), ...settings(resources) };
  });
  return podCgroup(pod, running);
}

export function loadsOf(pods: readonly PodCgroup[]): Load[] {
  return pods.flatMap(({ containers }) => containers.map(({ load }) => load));
}
