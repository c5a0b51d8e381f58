// What can be seen of containers from outside: the runtime's list of them, and their logs.
import { isMirrorPod } from '../api/pods.ts';
import { parseTime } from '../api/time.ts';
import type { Container, Pod } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import { ApiError } from '../apiserver/errors.ts';
import type { LogLine } from '../sim/logs.ts';
import { randomHex } from '../sim/random.ts';
import { KUBELET_PORT } from './config.ts';
import { processOf, runsScheduler } from './control-plane.ts';
import { addressOf, type Fleet } from './fleet.ts';
import { runIdOf } from './pod-workers.ts';
import { commandOf, OUTPUT_NOT_SIMULATED, outputAfter, programOf } from './program.ts';
import { allContainers, type ContainerRun, isRunning, newRun, type PodRun, type Runs } from './runs.ts';

/** A container as the node's runtime sees it, with or without an API object. */
export interface RuntimeContainer {
  readonly id: string;
  readonly name: string;
  readonly image: string;
  readonly command: readonly string[];
  readonly pod: Pod;
  readonly isRunning: boolean;
  readonly createdAt: number;
  readonly exitedAt?: number;
  readonly attempt: number;
  /** What its program printed as it started. */
  readonly greeting?: readonly string[];
}

const WAITING_REASONS: Readonly<Record<string, string>> = {
  ErrImagePull: "image can't be pulled",
  ImagePullBackOff: 'trying and failing to pull image',
};

/** The instant runtime keeps no record of a pod but its status. */
function runFromStatus(pod: Pod, node: string): PodRun {
  const containers = allContainers(pod).map(({ name, resources }): ContainerRun => {
    const status = pod.status.containerStatuses?.find((each) => each.name === name);
    if (!status?.state.running) return {};
    const [id, startedAt] = [
      randomHex(0, `${pod.metadata.uid}/${name}`, 64),
      parseTime(status.state.running.startedAt),
    ];
    return { current: { id, image: status.image, resources, attempt: 0, startedAt, exitCode: 0, backOff: 0 } };
  });
  return { ...newRun(pod, node, 0), containers };
}

export class Inspector {
  readonly #context: Context;
  readonly #fleet: Fleet;
  readonly #runs: Runs;

  constructor(context: Context, fleet: Fleet, runs: Runs) {
    this.#context = context;
    this.#fleet = fleet;
    this.#runs = runs;
  }

  containers(node: string): RuntimeContainer[] {
    const instant = this.#fleet.runtime === 'instant' ? this.#context.store.podsOnNode(node) : [];
    const runs = [
      ...this.#runs.onNode(node),
      ...instant.filter((pod) => !isMirrorPod(pod) && !runsScheduler(pod)).map((pod) => runFromStatus(pod, node)),
    ];
    return runs.flatMap(({ pod, containers }) =>
      allContainers(pod).flatMap((container, index) => this.#instances(pod, container, containers[index])),
    );
  }

  output({
    id,
    pod,
    name,
    image,
    greeting = [],
    createdAt,
    exitedAt = this.#context.sim.now,
  }: RuntimeContainer): readonly LogLine[] {
    const container = allContainers(pod).find((each) => each.name === name);
    if (!container) return [];
    const process = processOf(container);
    if (process) {
      const { logs } = this.#context.sim;
      const lines = [
        ...greeting.map((text) => ({ at: createdAt, text })),
        ...logs.read(id),
        ...logs.read(process.program),
      ].filter(({ at }) => at >= createdAt && at <= exitedAt);
      return lines.length > 0 ? lines : [{ at: createdAt, text: OUTPUT_NOT_SIMULATED }];
    }
    const lines = outputAfter(programOf({ ...container, image }), exitedAt - createdAt);
    return lines.map(({ at, text }) => ({ at: createdAt + at, text }));
  }

  containerLog(pod: Pod, name: string, previous: boolean): readonly LogLine[] {
    const { name: podName, namespace } = pod.metadata;
    const specs = allContainers(pod);
    const index = specs.findIndex((each) => each.name === name);
    const container = specs[index];
    if (!container) throw new ApiError('BadRequest', `container ${name} is not valid for pod ${podName}`);
    const node = pod.spec.nodeName;
    if (!node) return [];
    const machine = this.#context.store.get('Node', node) && this.#fleet.get(node);
    if (!machine) throw new ApiError('NotFound', `pods "${node}" not found`);
    if (!this.#fleet.isOnline(node)) {
      const address = `${addressOf(machine)}:${KUBELET_PORT}`;
      const url = `https://${address}/containerLogs/${namespace}/${podName}/${name}`;
      const cause = machine.isConnected ? 'connection refused' : 'no route to host';
      throw new ApiError('InternalError', `Get "${url}": dial tcp ${address}: connect: ${cause}`);
    }

    if (this.#fleet.isInherited(pod)) return [{ at: this.#context.sim.now, text: OUTPUT_NOT_SIMULATED }];
    const run = this.#runs.get(runIdOf(pod)) ?? runFromStatus(pod, node);
    const state = run.containers[index];
    const [latest, earlier] = this.#instances(run.pod, container, state);
    // During a back-off the latest instance is the previous one too.
    const instance = previous && !state?.waiting ? earlier : latest;
    if (instance) return this.output(instance);
    const subject = `container "${name}" in pod "${podName}"`;
    if (previous) throw new ApiError('BadRequest', `previous terminated ${subject} not found`);
    if (run.isFinished) throw new ApiError('BadRequest', `${subject} is not available`);
    const isInit = index < specs.length - pod.spec.containers.length;
    if (isInit && this.#fleet.runtime === 'instant') return [{ at: this.#context.sim.now, text: OUTPUT_NOT_SIMULATED }];
    const reason =
      state?.waiting?.reason ?? (pod.spec.initContainers?.length ? 'PodInitializing' : 'ContainerCreating');
    throw new ApiError('BadRequest', `${subject} is waiting to start: ${WAITING_REASONS[reason] ?? reason}`);
  }

  /** The newest first. */
  #instances(pod: Pod, container: Container, state: ContainerRun | undefined): RuntimeContainer[] {
    return [state?.current, state?.previous].flatMap((instance) => {
      if (!instance) return [];
      const { id, image, attempt, startedAt, endsAt } = instance;
      const running = isRunning(instance, this.#context.sim.now);
      const times = { createdAt: startedAt, exitedAt: running ? undefined : endsAt };
      return {
        id,
        name: container.name,
        image,
        command: commandOf(container),
        pod,
        isRunning: running,
        attempt,
        greeting: instance.launch?.output,
        ...times,
      };
    });
  }
}
