import { resourceAmount } from '../api/pod-resources.ts';
import { sameRequirements } from '../api/resize.ts';
import { MINUTE, SECOND } from '../api/time.ts';
import type { Container, Pod, PodSpec, Probe } from '../api/types/index.ts';
import type { EventReport } from '../apiserver/events.ts';
import type { Launch } from '../sim/processes.ts';
import { randomHex } from '../sim/random.ts';
import { imageSize, parseImage, pullError } from './images.ts';
import { loadOf } from './load.ts';
import { programOf, programOfCommand } from './program.ts';
import { resizeNeedsRestart } from './resize.ts';
import { type ContainerRun, type Instance, isRunning, OOM_KILLED } from './runs.ts';

/** What one look at one pod may use. */
export interface Sync {
  readonly pod: Pod;
  readonly now: number;
  /** Whether running containers must keep their size for now. */
  readonly isResizeHeld?: boolean;
  launch(container: Container): Launch | undefined;
  hasImage(reference: string): boolean;
  addImage(reference: string): void;
  record(type: EventReport['type'], reason: string, message: string, container?: Container): void;
  /** Whether `time` is still to come. If so, the pod is looked at again then. */
  waitsFor(time: number | undefined): boolean;
}

const PULL_TIME = SECOND;
/** How long an exit or a failed pull shows before the kubelet's next look turns it into a back-off. */
const NEXT_LOOK = SECOND;
/** How long an application takes to exit after SIGTERM. */
const SHUTDOWN_TIME = 500;
const MIN_GRACE = 2 * SECOND;
const BACK_OFF_RESET = 10 * MINUTE;
const KILLED = 137;

function nextBackOff(backOff: number): number {
  return Math.min(Math.max(10 * SECOND, 2 * backOff), 5 * MINUTE);
}

function formatBackOff(ms: number): string {
  return `${ms >= MINUTE ? `${Math.floor(ms / MINUTE)}m` : ''}${(ms % MINUTE) / SECOND}s`;
}

/** A probe passes on its first try, unless it is a command that fails. */
function probePassesAt(probe: Probe | undefined, startedAt: number): number | undefined {
  if (!probe) return startedAt;
  if (probe.exec?.command && programOfCommand(probe.exec.command).exitCode !== 0) return undefined;
  return startedAt + Math.max(1, probe.initialDelaySeconds ?? 0) * SECOND;
}

function start(sync: Sync, container: Container, { current }: ContainerRun, backOff: number): ContainerRun {
  const { pod, now } = sync;
  const { lifetime, exitCode } = programOf(container);
  const startupAt = probePassesAt(container.startupProbe, now);
  const readyAt = probePassesAt(container.readinessProbe, now);
  const load = loadOf(pod, container, now);
  const limit = resourceAmount(container.resources.limits, 'memory');
  const launch = sync.launch(container);
  const instance: Instance = {
    id: randomHex(now, `${pod.metadata.uid}/${container.name}`, 64),
    image: container.image,
    resources: container.resources,
    attempt: current ? current.attempt + 1 : 0,
    startedAt: now,
    startupAt,
    readyAt: startupAt && readyAt && Math.max(startupAt, readyAt),
    endsAt: Number.isFinite(lifetime) ? now + lifetime : undefined,
    exitCode,
    backOff,
    load,
    ...(launch && { launch }),
    ...(launch?.exitCode && { exitCode: launch.exitCode, endsAt: now }),
    // It dies while allocating, before it can be seen to be ready.
    ...(limit > 0 && load.memory > limit && { ...OOM_KILLED, endsAt: now }),
  };
  sync.record('Normal', 'Created', `Created container: ${container.name}`, container);
  sync.record('Normal', 'Started', `Started container ${container.name}`, container);
  return { current: instance, previous: current };
}

/** Moves a pull along, and says what holds the container up. Returns nothing once the image is there. */
function pullImage(sync: Sync, container: Container, run: ContainerRun): ContainerRun | undefined {
  const { image, imagePullPolicy } = container;
  const { reference } = parseImage(image);
  const pull = run.pull?.image === image ? run.pull : undefined;
  const error = pullError(image);
  const blocked = (type: EventReport['type'], event: string, reason: string, message: string): ContainerRun => {
    if (run.waiting?.reason === reason) return run;
    sync.record(
      type,
      event,
      reason === 'ErrImagePull' ? `Failed to pull image "${image}": ${message}` : message,
      container,
    );
    sync.record('Warning', 'Failed', `Error: ${reason}`, container);
    return { ...run, waiting: { reason, message } };
  };

  if (pull && !pull.hasFailed) {
    if (sync.waitsFor(pull.endsAt)) return run;
    if (error) {
      sync.waitsFor(sync.now + NEXT_LOOK);
      const failed = { image, endsAt: sync.now, hasFailed: true, backOff: nextBackOff(pull.backOff) };
      return { ...blocked('Warning', 'Failed', 'ErrImagePull', error), pull: failed };
    }
    sync.addImage(reference);
    const message = `Successfully pulled image "${image}" in 1s (1s including waiting). Image size: ${imageSize(image)} bytes.`;
    sync.record('Normal', 'Pulled', message, container);
    return undefined;
  }
  if (pull && sync.waitsFor(pull.endsAt + pull.backOff)) {
    if (sync.waitsFor(pull.endsAt + NEXT_LOOK)) return run;
    return blocked('Normal', 'BackOff', 'ImagePullBackOff', `Back-off pulling image "${image}"`);
  }
  if (imagePullPolicy !== 'Always' && sync.hasImage(reference)) {
    sync.record('Normal', 'Pulled', `Container image "${image}" already present on machine`, container);
    return undefined;
  }
  if (imagePullPolicy === 'Never') {
    const message = `Container image "${image}" is not present with pull policy of Never`;
    return blocked('Warning', 'ErrImageNeverPull', 'ErrImageNeverPull', message);
  }
  sync.record('Normal', 'Pulling', `Pulling image "${image}"`, container);
  sync.waitsFor(sync.now + PULL_TIME);
  return { ...run, pull: { image, endsAt: sync.now + PULL_TIME, hasFailed: false, backOff: pull?.backOff ?? 0 } };
}

function crashLoop(sync: Sync, container: Container, run: ContainerRun, backOff: number): ContainerRun {
  if (run.waiting?.reason === 'CrashLoopBackOff') return run;
  const { name, namespace, uid } = sync.pod.metadata;
  const pod = `${name}_${namespace}(${uid})`;
  sync.record('Warning', 'BackOff', `Back-off restarting failed container ${container.name} in pod ${pod}`, container);
  const message = `back-off ${formatBackOff(backOff)} restarting failed container=${container.name} pod=${pod}`;
  return { ...run, waiting: { reason: 'CrashLoopBackOff', message } };
}

/** Runs the preStop hook, sends SIGTERM, and sends SIGKILL at `killAt`. */
export function stopContainer(
  sync: Sync,
  container: Container,
  run: ContainerRun,
  killAt: number,
  message = `Stopping container ${container.name}`,
): ContainerRun {
  const { current } = run;
  if (!current || !isRunning(current, sync.now)) return run;
  const endBy = (endsAt: number, exitCode: number): ContainerRun => {
    const sooner = isRunning(current, endsAt) ? { endsAt, exitCode } : {};
    return { ...run, current: { ...current, ...sooner, killAt } };
  };
  // A second deletion can only bring the SIGKILL forward, and never to less than the shortest grace.
  if (current.killAt) return killAt < current.killAt ? endBy(Math.max(killAt, sync.now + MIN_GRACE), KILLED) : run;

  sync.record('Normal', 'Killing', message, container);
  const { exec, sleep } = container.lifecycle?.preStop ?? {};
  const hookTime = exec?.command ? programOfCommand(exec.command).lifetime : (sleep?.seconds ?? 0) * SECOND;
  const sigtermAt = Math.max(sync.now, Math.min(sync.now + hookTime, killAt));
  return programOf({ ...container, image: current.image }).ignoresSigterm
    ? endBy(Math.max(killAt, sigtermAt + MIN_GRACE), KILLED)
    : endBy(sigtermAt + SHUTDOWN_TIME, 0);
}

/** Whether an instance that has exited gets a successor. One that was stopped for a new image or size always does. */
export function willRestart({ exitCode, killAt }: Instance, policy: PodSpec['restartPolicy']): boolean {
  return killAt !== undefined || policy === 'Always' || (policy === 'OnFailure' && exitCode !== 0);
}

/** Takes a container that ought to run as far as it can go at this instant. */
export function syncContainer(
  sync: Sync,
  container: Container,
  run: ContainerRun,
  policy: PodSpec['restartPolicy'],
): ContainerRun {
  const { current } = run;
  const isSameImage = current?.image === container.image;
  // A new image or size also resets the back-off.
  const isUnchanged = isSameImage && sameRequirements(current.resources, container.resources);
  if (current && isRunning(current, sync.now)) {
    if (isUnchanged || current.killAt) return run;
    if (isSameImage && !resizeNeedsRestart(container, current.resources)) {
      return sync.isResizeHeld ? run : { ...run, current: { ...current, resources: container.resources } };
    }
    const why = isSameImage ? 'resize requires restart' : 'definition changed, will be restarted';
    const killAt = sync.now + sync.pod.spec.terminationGracePeriodSeconds * SECOND;
    return stopContainer(sync, container, run, killAt, `Container ${container.name} ${why}`);
  }
  let backOff = 0;
  if (current?.endsAt !== undefined) {
    if (!willRestart(current, policy) || sync.waitsFor(current.endsAt + NEXT_LOOK)) return run;
    if (isUnchanged && current.endsAt - current.startedAt < BACK_OFF_RESET) backOff = current.backOff;
    if (sync.waitsFor(current.endsAt + backOff)) return crashLoop(sync, container, run, backOff);
  }
  const blocked = pullImage(sync, container, run);
  if (blocked) return blocked;
  const started = start(sync, container, run, isUnchanged ? nextBackOff(backOff) : 0);
  // It may have exited already.
  return syncContainer(sync, container, started, policy);
}
