import { findCondition } from '../api/conditions.ts';
import { compareStrings } from '../api/objects.ts';
import { isSidecar, withPodCondition } from '../api/pods.ts';
import { RESIZE_IN_PROGRESS, RESIZE_PENDING } from '../api/resize.ts';
import { formatTime } from '../api/time.ts';
import type {
  Condition,
  Container,
  ContainerState,
  ContainerStatus,
  Pod,
  PodPhase,
  PodStatus,
} from '../api/types/index.ts';
import { imageId, parseImage } from './images.ts';
import { resizeConditions } from './resize.ts';
import { type ContainerRun, hasPassed, hasSucceeded, type Instance, isRunning, type PodRun } from './runs.ts';

function stateOf(instance: Instance | undefined, now: number): ContainerState {
  if (!instance) return {};
  const { id, exitCode, endsAt = now } = instance;
  const startedAt = formatTime(instance.startedAt);
  if (isRunning(instance, now)) return { running: { startedAt } };
  const reason = instance.isOomKilled ? 'OOMKilled' : exitCode === 0 ? 'Completed' : 'Error';
  return {
    terminated: { containerID: `containerd://${id}`, exitCode, reason, startedAt, finishedAt: formatTime(endsAt) },
  };
}

const NEVER_RAN: ContainerState = {
  terminated: {
    exitCode: 137,
    reason: 'ContainerStatusUnknown',
    message: 'The container could not be located when the pod was terminated',
    startedAt: null,
    finishedAt: null,
  },
};

function containerStatus(run: PodRun, container: Container, state: ContainerRun, now: number): ContainerStatus {
  const { current, previous } = state;
  const { initContainers } = run.pod.spec;
  const isStep = initContainers?.includes(container) && !isSidecar(container);
  const notYet = { reason: initContainers?.length ? 'PodInitializing' : 'ContainerCreating' };
  const waiting = current ? (run.isFinished ? undefined : state.waiting) : (state.waiting ?? notYet);
  const isLost = !current && run.isFinished && (run.isInitialized || (run.failure && !initContainers?.length));
  return {
    name: container.name,
    image: current ? parseImage(current.image).reference : container.image,
    imageID: current ? imageId(current.image) : '',
    ...(current && {
      containerID: `containerd://${current.id}`,
      ...(container.resources.requests && { allocatedResources: container.resources.requests }),
      resources: isRunning(current, now) ? current.resources : container.resources,
    }),
    ready: isStep ? hasSucceeded(state, now) : hasPassed(state, 'readyAt', now),
    started: hasPassed(state, 'startupAt', now),
    restartCount: current?.attempt ?? 0,
    state: isLost ? NEVER_RAN : waiting ? { waiting } : stateOf(current, now),
    lastState: stateOf(waiting ? current : previous, now),
  };
}

function phaseOf(run: PodRun, now: number): PodPhase {
  const apps = run.containers.slice(run.pod.spec.initContainers?.length ?? 0);
  if (run.isFinished) return !run.failure && apps.every((app) => hasSucceeded(app, now)) ? 'Succeeded' : 'Failed';
  return apps.every(({ current }) => current) ? 'Running' : 'Pending';
}

type Verdict = Omit<Condition, 'type'>;
const TRUE: Verdict = { status: 'True' };

function allOf(statuses: readonly ContainerStatus[], reason: string, problem: string): Verdict {
  if (statuses.length === 0) return TRUE;
  const names = statuses.map(({ name }) => name).join(' ');
  return { status: 'False', reason, message: `containers with ${problem} status: [${names}]` };
}

function readinessGates(pod: Pod): Verdict {
  const problems = (pod.spec.readinessGates ?? []).flatMap(({ conditionType: gate }) => {
    const status = findCondition(pod, gate)?.status;
    if (!status) return `corresponding condition of pod readiness gate "${gate}" does not exist.`;
    return status === 'True' ? [] : `the status of pod readiness gate "${gate}" is not "True", but ${status}`;
  });
  return problems.length === 0
    ? TRUE
    : { status: 'False', reason: 'ReadinessGatesNotReady', message: problems.join(', ') };
}

/** The conditions that the kubelet owns, in the order in which it lists them. */
function verdicts(run: PodRun, pod: Pod, phase: PodPhase, init: ContainerStatus[], apps: ContainerStatus[]) {
  const sidecars = init.filter((_, index) => run.pod.spec.initContainers?.[index]?.restartPolicy === 'Always');
  const incomplete = init.filter(
    (status) => !run.isInitialized && !(sidecars.includes(status) ? status.started : status.ready),
  );
  const unready = [...sidecars, ...apps].filter(({ ready }) => !ready);
  const containersReady: Verdict = run.isFinished
    ? { status: 'False', reason: phase === 'Succeeded' ? 'PodCompleted' : 'PodFailed' }
    : allOf(unready, 'ContainersNotReady', 'unready');
  return {
    PodReadyToStartContainers: { status: run.hasSandbox && !run.isFinished ? 'True' : 'False' },
    Initialized:
      phase === 'Succeeded'
        ? { ...TRUE, reason: 'PodCompleted' }
        : allOf(incomplete, 'ContainersNotInitialized', 'incomplete'),
    Ready: containersReady === TRUE ? readinessGates(pod) : containersReady,
    ContainersReady: containersReady,
    PodScheduled: TRUE,
  } satisfies Record<string, Verdict>;
}

/** The status that the kubelet reports for `run` on `pod`, which is its API object or its mirror. */
export function podStatus(run: PodRun, pod: Pod, hostIP: string | undefined, now: number): PodStatus {
  const { failure, ip } = run;
  const phase = phaseOf(run, now);
  const common: PodStatus = {
    phase,
    qosClass: pod.status.qosClass,
    observedGeneration: pod.metadata.generation,
    startTime: formatTime(run.seenAt),
    ...(failure && run.isFinished && { reason: failure.reason, message: failure.message }),
  };
  if (failure && !run.isAdmitted && !run.hasSandbox) return common;

  const { initContainers = [], containers } = run.pod.spec;
  const statusFrom = (first: number) => (container: Container, index: number) =>
    containerStatus(run, container, run.containers[first + index] ?? {}, now);
  const init = initContainers.map(statusFrom(0));
  const apps = containers.map(statusFrom(init.length));

  const own = verdicts(run, pod, phase, init, apps);
  let judged = pod;
  if (failure?.disruption && run.isFinished) {
    const condition = { type: 'DisruptionTarget', reason: 'TerminationByKubelet', message: failure.disruption };
    judged = withPodCondition(judged, { ...condition, ...TRUE }, now);
  }
  for (const [type, verdict] of Object.entries(own)) judged = withPodCondition(judged, { type, ...verdict }, now);
  const owned = [...Object.keys(own), RESIZE_PENDING, RESIZE_IN_PROGRESS];
  const others = judged.status.conditions?.filter(({ type }) => !owned.includes(type)) ?? [];
  return {
    ...common,
    conditions: [
      ...others,
      ...resizeConditions(run),
      ...Object.keys(own).flatMap((type) => findCondition(judged, type) ?? []),
    ],
    ...(hostIP && { hostIP, hostIPs: [{ ip: hostIP }] }),
    ...(ip && { podIP: ip, podIPs: [{ ip }] }),
    ...(init.length > 0 && { initContainerStatuses: init }),
    containerStatuses: apps.sort((a, b) => compareStrings(a.name, b.name)),
  };
}
