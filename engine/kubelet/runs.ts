import { keyOf } from '../api/objects.ts';
import type { Container, Pod, ResourceRequirements } from '../api/types/index.ts';
import type { Launch } from '../sim/processes.ts';
import type { Simulation } from '../sim/simulation.ts';
import type { Load } from './load.ts';

/** One life of a container, from start to exit. Its times may lie in the future. */
export interface Instance {
  readonly id: string;
  readonly image: string;
  readonly resources: ResourceRequirements;
  readonly attempt: number;
  readonly startedAt: number;
  /** When its startup and readiness probes first pass. Absent if they never do. */
  readonly startupAt?: number;
  readonly readyAt?: number;
  /** Absent while nothing is going to end it. */
  readonly endsAt?: number;
  readonly exitCode: number;
  readonly isOomKilled?: boolean;
  /** What it tries to use. Absent from one that is only inferred from a pod's status. */
  readonly load?: Load;
  /** How its start went, if it runs a program that the engine knows. */
  readonly launch?: Launch;
  /** The end of its grace period, once the kubelet has told it to stop. */
  readonly killAt?: number;
  /** How long its successor must wait, should it exit. */
  readonly backOff: number;
}

export const OOM_KILLED = { exitCode: 137, isOomKilled: true } satisfies Partial<Instance>;

export interface Pull {
  readonly image: string;
  /** When the latest attempt ends or ended. */
  readonly endsAt: number;
  readonly hasFailed: boolean;
  /** The wait that followed the latest failure. */
  readonly backOff: number;
}

export interface ContainerRun {
  readonly current?: Instance;
  readonly previous?: Instance;
  readonly pull?: Pull;
  /** What keeps the next instance from starting. */
  readonly waiting?: { readonly reason: string; readonly message: string };
}

/** Why the kubelet itself failed a pod. */
export interface Failure {
  readonly reason: string;
  readonly message: string;
  /** The message of its DisruptionTarget condition, if it gets one. */
  readonly disruption?: string;
}

/** What a resize's condition says. */
export interface ResizeStage {
  readonly since: number;
  readonly observedGeneration?: number;
  readonly reason?: 'Infeasible' | 'Deferred' | 'Error';
  readonly message?: string;
}

/** A pod as its kubelet knows it, which can differ from what the API server knows. */
export interface PodRun {
  /** With the resources that the kubelet has allocated to it. */
  readonly pod: Pod;
  /** The API's pod, while it asks for other resources. */
  readonly desired?: Pod;
  readonly resizePending?: ResizeStage;
  readonly resizeInProgress?: ResizeStage;
  readonly node: string;
  /** The manifest's path, for a static pod. */
  readonly file?: string;
  readonly seenAt: number;
  readonly isAdmitted?: boolean;
  readonly hasSandbox?: boolean;
  readonly ip?: string;
  readonly isInitialized?: boolean;
  /** In the order of `allContainers`. */
  readonly containers: readonly ContainerRun[];
  /** Set once the pod is stopping: when whatever still runs gets SIGKILL. */
  readonly killAt?: number;
  readonly failure?: Failure;
  /** Whether its API object or its manifest is gone. */
  readonly isRemoved?: boolean;
  /** Whether everything in it has stopped for good. */
  readonly isFinished?: boolean;
  /** The ids of the control plane processes that it runs. */
  readonly processes?: readonly string[];
}

export function allContainers({ spec }: Pod): Container[] {
  return [...(spec.initContainers ?? []), ...spec.containers];
}

export function isRunning(instance: Instance | undefined, now: number): boolean {
  return instance !== undefined && (instance.endsAt === undefined || now < instance.endsAt);
}

export function hasSucceeded({ current }: ContainerRun, now: number): boolean {
  return current?.exitCode === 0 && !isRunning(current, now);
}

export function hasPassed({ current }: ContainerRun, probe: 'startupAt' | 'readyAt', now: number): boolean {
  return isRunning(current, now) && now >= (current?.[probe] ?? Number.POSITIVE_INFINITY);
}

/** A pod's name can be reused while the containers of its last holder are still stopping, so the uid is part of it. */
export function runId(pod: Pod, uid = pod.metadata.uid): string {
  return `${keyOf(pod)}/${uid}`;
}

export function newRun(pod: Pod, node: string, now: number): PodRun {
  return { pod, node, seenAt: now, containers: allContainers(pod).map(() => ({})) };
}

/** Every kubelet's pods, by id and by node. */
export class Runs {
  readonly #runs: Map<string, PodRun>;
  readonly #idsByNode = new Map<string, Set<string>>();

  constructor(sim: Simulation) {
    this.#runs = sim.table('kubelet/pods');
    for (const [id, { node }] of this.#runs) this.#index(node, id);
  }

  get(id: string): PodRun | undefined {
    return this.#runs.get(id);
  }

  /** In order of arrival. */
  onNode(node: string): PodRun[] {
    const ids = this.#idsByNode.get(node);
    return ids ? [...ids].map((id) => this.#runs.get(id)).filter((run) => run !== undefined) : [];
  }

  put(run: PodRun): void {
    const id = runId(run.pod);
    this.#runs.set(id, run);
    this.#index(run.node, id);
  }

  remove({ pod, node }: PodRun): void {
    this.#runs.delete(runId(pod));
    this.#idsByNode.get(node)?.delete(runId(pod));
  }

  #index(node: string, id: string): void {
    this.#idsByNode.set(node, (this.#idsByNode.get(node) ?? new Set<string>()).add(id));
  }
}
