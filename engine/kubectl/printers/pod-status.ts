import { findCondition, isConditionTrue } from '../../api/conditions.ts';
import { isReady, isSidecar, isTerminal } from '../../api/pods.ts';
import type { ContainerState, ContainerStatus, Pod, Time } from '../../api/types/index.ts';

/** What `kubectl get pods` makes of a pod's containers. */
export interface PodSummary {
  readonly status: string;
  readonly ready: number;
  readonly total: number;
  readonly restarts: number;
  readonly lastRestart: Time | undefined;
}

function exitReason({ reason, signal, exitCode }: NonNullable<ContainerState['terminated']>): string {
  return reason || (signal ? `Signal:${signal}` : `ExitCode:${exitCode}`);
}

function initStatus({ state: { terminated, waiting } }: ContainerStatus, progress: string): string {
  if (terminated) return `Init:${exitReason(terminated)}`;
  return `Init:${waiting?.reason && waiting.reason !== 'PodInitializing' ? waiting.reason : progress}`;
}

function isServing({ ready, state }: ContainerStatus): boolean {
  return ready && state.running !== undefined;
}

/** The first container with something to report speaks for the pod. */
function containersStatus(pod: Pod, fallback: string): string {
  const containers = pod.status.containerStatuses ?? [];
  const reasons = containers.map(
    ({ state }) => state.waiting?.reason || (state.terminated && exitReason(state.terminated)),
  );
  const status = reasons.find(Boolean) ?? fallback;
  if (status !== 'Completed') return status;
  const serving = containers.some(isServing);
  if (serving && isReady(pod)) return 'Running';
  const failure = reasons.find((_, index) => containers[index]?.state.terminated?.exitCode);
  return failure ?? (serving ? 'NotReady' : status);
}

function laterRestart(soFar: Time | undefined, { lastState }: ContainerStatus): Time | undefined {
  const time = lastState?.terminated?.finishedAt;
  return time && (!soFar || time > soFar) ? time : soFar;
}

function summarize(pod: Pod): PodSummary {
  const { initContainers = [], containers } = pod.spec;
  const { initContainerStatuses: inits = [], containerStatuses = [], reason, phase } = pod.status;
  const sidecarNames = initContainers.filter(isSidecar).map(({ name }) => name);
  const blockedAt = inits.findIndex(
    ({ name, state, started }) => state.terminated?.exitCode !== 0 && !(sidecarNames.includes(name) && started),
  );
  const blocker = blockedAt < 0 ? undefined : inits[blockedAt];
  const reached = blocker ? inits.slice(0, blockedAt + 1) : inits;
  const sidecars = reached.filter(({ name }) => sidecarNames.includes(name));
  const initialized = !blocker || isConditionTrue(pod, 'Initialized');

  let status = findCondition(pod, 'PodScheduled')?.reason === 'SchedulingGated' ? 'SchedulingGated' : reason || phase;
  if (blocker) status = initStatus(blocker, `${blockedAt}/${initContainers.length}`);
  if (initialized) status = containersStatus(pod, status);
  if (pod.metadata.deletionTimestamp && reason === 'NodeLost') status = 'Unknown';
  else if (pod.metadata.deletionTimestamp && !isTerminal(pod)) status = 'Terminating';

  const counted = initialized ? sidecars.concat(containerStatuses) : reached;
  const readySidecars = sidecars.filter(({ started, ready }) => started && ready).length;
  return {
    status,
    ready: readySidecars + (initialized ? containerStatuses.filter(isServing).length : 0),
    total: containers.length + sidecarNames.length,
    restarts: counted.reduce((sum, { restartCount }) => sum + restartCount, 0),
    lastRestart: counted.reduce(laterRestart, undefined),
  };
}

/** Whether two pods share all that `summarize` reads. */
function lookAlike(a: Pod, b: Pod): boolean {
  return (
    a.status === b.status &&
    a.spec.initContainers === b.spec.initContainers &&
    a.spec.containers.length === b.spec.containers.length &&
    a.metadata.deletionTimestamp === b.metadata.deletionTimestamp
  );
}

/** A row asks about its pod once for each column, and replicas often share a status. */
let latest: { pod: Pod; summary: PodSummary } | undefined;

export function summarizePod(pod: Pod): PodSummary {
  if (!latest || !lookAlike(latest.pod, pod)) latest = { pod, summary: summarize(pod) };
  return latest.summary;
}

/** The STATUS column. */
export function podStatus(pod: Pod): string {
  return summarizePod(pod).status;
}
