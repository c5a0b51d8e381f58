import { isSidecar } from '../api/pods.ts';
import { SECOND } from '../api/time.ts';
import { type Sync, stopContainer, syncContainer, willRestart } from './containers.ts';
import { loadOf } from './load.ts';
import {
  allContainers,
  type ContainerRun,
  type Failure,
  hasPassed,
  hasSucceeded,
  isRunning,
  type PodRun,
} from './runs.ts';

const SANDBOX_TIME = 500;

/** The run, told to stop within `grace` milliseconds. A grace period can shrink and never grows. */
export function stopping(run: PodRun, now: number, grace?: number, failure?: Failure): PodRun {
  const killAt = now + (grace ?? run.pod.spec.terminationGracePeriodSeconds * SECOND);
  return { ...run, killAt: Math.min(killAt, run.killAt ?? killAt), failure: run.failure ?? failure };
}

/** The run, with each running container following the pod's latest usage annotation. */
export function withLatestLoads(run: PodRun, now: number): PodRun {
  const containers = allContainers(run.pod).map((container, index) => {
    const state = run.containers[index] ?? {};
    const { current } = state;
    if (!current || !isRunning(current, now)) return state;
    const load = loadOf(run.pod, container, now, current.load);
    return load === current.load ? state : { ...state, current: { ...current, load } };
  });
  return { ...run, containers };
}

/** Init containers run one by one, a sidecar only has to start, and then the app containers run together. */
function runContainers(sync: Sync, run: PodRun): PodRun {
  const { now } = sync;
  const { initContainers = [], containers: apps, restartPolicy } = run.pod.spec;
  const containers = [...run.containers];
  const isOver = ({ current }: ContainerRun): boolean =>
    current !== undefined && !isRunning(current, now) && !willRestart(current, restartPolicy);

  for (const [index, container] of initContainers.entries()) {
    const before = containers[index] ?? {};
    const sidecar = isSidecar(container);
    if (!sidecar && hasSucceeded(before, now)) continue;
    const policy = sidecar ? 'Always' : restartPolicy === 'Never' ? 'Never' : 'OnFailure';
    const after = syncContainer(sync, container, before, policy);
    containers[index] = after;
    if (sidecar ? run.isInitialized || hasPassed(after, 'startupAt', now) : hasSucceeded(after, now)) continue;
    return !sidecar && isOver(after) ? stopping({ ...run, containers }, now) : { ...run, containers };
  }
  for (const [offset, container] of apps.entries()) {
    const index = initContainers.length + offset;
    containers[index] = syncContainer(sync, container, containers[index] ?? {}, restartPolicy);
  }
  const next = { ...run, containers, isInitialized: true };
  return containers.slice(initContainers.length).every(isOver) ? stopping(next, now) : next;
}

/** Sidecars outlast the other containers and stop in reverse order, unless the grace period runs out first. */
function stopContainers(sync: Sync, run: PodRun, killAt: number): PodRun {
  const specs = allContainers(run.pod);
  const initCount = run.pod.spec.initContainers?.length ?? 0;
  const containers = specs.map((container, index) => {
    const state = run.containers[index] ?? {};
    const isNeeded =
      index < initCount &&
      isSidecar(container) &&
      run.containers.slice(index + 1).some(({ current }) => isRunning(current, sync.now));
    return isNeeded && sync.waitsFor(killAt) ? state : stopContainer(sync, container, state, killAt);
  });
  return { ...run, containers, isFinished: !containers.some(({ current }) => isRunning(current, sync.now)) };
}

/** Takes an admitted or stopping pod as far as it can go at this instant. */
export function syncPod(sync: Sync, before: PodRun, allocateIp: () => string | undefined): PodRun {
  if (before.isFinished) return before;
  let run = before;
  const { activeDeadlineSeconds } = run.pod.spec;
  if (
    run.killAt === undefined &&
    activeDeadlineSeconds &&
    !sync.waitsFor(run.seenAt + activeDeadlineSeconds * SECOND)
  ) {
    const failure = {
      reason: 'DeadlineExceeded',
      message: 'Pod was active on the node longer than the specified deadline',
    };
    sync.record('Normal', failure.reason, failure.message);
    run = stopping(run, sync.now, undefined, failure);
  }
  if (run.killAt === undefined && !sync.waitsFor(run.seenAt + SANDBOX_TIME)) {
    run = runContainers(sync, run.hasSandbox ? run : { ...run, hasSandbox: true, ip: allocateIp() });
  }
  return run.killAt === undefined ? run : stopContainers(sync, run, run.killAt);
}
