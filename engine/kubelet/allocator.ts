import type { Node, Pod } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import { admit, pressureFailure } from './admission.ts';
import type { Fleet } from './fleet.ts';
import { stopping } from './pod-lifecycle.ts';
import { deferredResizes, infeasibility } from './resize.ts';
import { type Failure, type PodRun, type Runs, runId } from './runs.ts';

const PREEMPTED: Failure = {
  reason: 'Preempting',
  message: 'Preempted in order to admit critical pod',
  disruption: 'Pod was preempted by Kubelet to accommodate a critical pod.',
};

interface Workers {
  submit(run: PodRun): void;
  wake(id: string): void;
  record(run: PodRun, type: 'Warning', reason: string, message: string): void;
}

/** Shares out a node's resources: to a pod that arrives, and to one that asks for a new size. */
export class Allocator {
  readonly #context: Context;
  readonly #fleet: Fleet;
  readonly #runs: Runs;
  readonly #workers: Workers;

  constructor(context: Context, fleet: Fleet, runs: Runs, workers: Workers) {
    this.#context = context;
    this.#fleet = fleet;
    this.#runs = runs;
    this.#workers = workers;
  }

  admit(run: PodRun): PodRun {
    const { sim, store } = this.#context;
    const node = store.get('Node', run.node);
    if (!node || this.#fleet.runtime === 'instant') return { ...run, isAdmitted: true };
    const refusal = this.#fleet.get(run.node)?.hasMemoryPressure ? pressureFailure(run) : undefined;
    const failure = refusal ?? this.#makeRoom(run, node);
    if (!failure) return { ...run, isAdmitted: true };
    this.#workers.record(run, 'Warning', failure.reason, failure.message);
    return stopping(run, sim.now, undefined, { ...failure, message: `Pod was rejected: ${failure.message}` });
  }

  /** Grants a new size if the pod would be admitted with it. Otherwise the pod runs on as it is. */
  resize(run: PodRun, desired: Pod): PodRun {
    const { sim, store } = this.#context;
    const node = store.get('Node', run.node);
    if (!node) return run;
    const resized = { ...run, pod: desired, desired: undefined, resizePending: undefined };
    const stage = { since: sim.now, observedGeneration: desired.metadata.generation };
    const infeasible = infeasibility(desired, node);
    const message = infeasible ?? this.#makeRoom(resized, node)?.message;
    if (message) {
      const since = run.resizePending?.since ?? sim.now;
      return { ...run, resizePending: { ...stage, since, reason: infeasible ? 'Infeasible' : 'Deferred', message } };
    }
    this.retryResizes(run);
    return { ...resized, resizeInProgress: stage };
  }

  /** `run` may have left room for the others on its node. */
  retryResizes(run: PodRun): void {
    for (const { pod } of deferredResizes(this.#runs.onNode(run.node))) {
      if (pod.metadata.uid !== run.pod.metadata.uid) this.#workers.wake(runId(pod));
    }
  }

  /** Preempts for a critical pod. Returns why the pod does not fit, if it does not. */
  #makeRoom(run: PodRun, node: Node): Failure | undefined {
    const { sim } = this.#context;
    const others = this.#runs
      .onNode(run.node)
      .filter(({ isAdmitted, isFinished, isRemoved, failure }) => isAdmitted && !isFinished && !isRemoved && !failure)
      .filter(({ pod }) => pod.metadata.uid !== run.pod.metadata.uid);
    const { failure, victims = [] } = admit(run, others, node);
    for (const victim of victims) {
      this.#workers.record(victim, 'Warning', PREEMPTED.reason, PREEMPTED.message);
      this.#workers.submit(stopping(victim, sim.now, undefined, PREEMPTED));
    }
    return failure;
  }
}
