import { keyOf } from '../api/objects.ts';
import { isTerminal, withPodCondition } from '../api/pods.ts';
import { HOUR, SECOND } from '../api/time.ts';
import type { ConfigMap, Pod } from '../api/types/index.ts';
import { DEFAULT_SCHEDULER } from '../api/well-known.ts';
import type { Context } from '../apiserver/context.ts';
import type { Change, Index } from '../apiserver/store.ts';
import { type Decision, describeFault, type Fault } from '../scheduler/decision.ts';
import { API_PROGRAMS } from '../sim/processes.ts';
import { hash } from '../sim/random.ts';
import type { WorkQueue } from '../sim/simulation.ts';
import { podInput, workerInputs } from './inputs.ts';
import { judgeByCode } from './judge-code.ts';
import type { Judgement } from './judgement.ts';
import { LEAST_USAGE, leastUsage } from './least-usage.ts';
import { loadedSandbox, loadSandbox } from './load.ts';
import { codeIn, SCHEDULER_NAMESPACE } from './source.ts';

/** The longest wait after a change that might help, as in kube-scheduler. */
const MAX_BACKOFF = 10 * SECOND;
/** The longest wait with no such change. It is long so that a day's sleep with Pending pods stays quick. */
const MAX_IDLE_BACKOFF = HOUR;

const backoff = (failures: number, limit: number): number => Math.min(SECOND * 2 ** (failures - 1), limit);

const isWaiting = (pod: Pod | undefined): pod is Pod =>
  pod !== undefined &&
  !pod.spec.nodeName &&
  !isTerminal(pod) &&
  !pod.metadata.deletionTimestamp &&
  !pod.spec.schedulingGates?.length;

function failureMessage({ fault, rule, nodes }: Judgement): string {
  if (fault) return describeFault(fault);
  if (nodes.length === 0) return 'no workers available to schedule pods';
  return `0/${nodes.length} workers are available: ${rule === 'pick' ? 'pick returned null' : 'filter rejected them all'}.`;
}

/** The built-in usage rule, and the schedulers that readers write. They bind through the API, like any other. */
export class CustomSchedulers {
  readonly #context: Context;
  readonly #queue: WorkQueue;
  readonly #decisions: Map<string, Decision>;
  /** For each pod that was tried and is still Pending, its failures under the present code. */
  readonly #failures: Map<string, number>;
  /** Schedulers whose code ran away. It is not run again, or every pod and retry would pay for it. */
  readonly #halted: Map<string, Fault>;
  readonly #sources: Index<ConfigMap>;

  constructor(context: Context) {
    const { sim, store } = context;
    this.#context = context;
    this.#queue = sim.queue('custom-scheduler', (key) => this.#attempt(key), API_PROGRAMS);
    this.#decisions = sim.table('custom-scheduler/decisions');
    this.#failures = sim.table('custom-scheduler/failures');
    this.#halted = sim.table('custom-scheduler/halted');
    this.#sources = store.index('ConfigMap', (configMap) => (codeIn(configMap) === undefined ? [] : ['code']));
    store.watch('Pod', (change) => this.#onPod(change));
    store.watch('ConfigMap', (change) => this.#onConfigMap(change));
    store.watch('Node', ({ before, after }) => this.#wake(!before || !after));
  }

  /** Loads the sandbox if this cluster holds a reader's code. Await it before the clock runs. */
  async load(): Promise<void> {
    if (this.#sources('code').length > 0) await loadSandbox();
  }

  /** Whether one of these schedulers answers to the name. */
  has(schedulerName: string): boolean {
    return schedulerName === LEAST_USAGE || this.#codeOf(schedulerName) !== undefined;
  }

  decisionFor(pod: Pod): Decision | undefined {
    return this.#decisions.size > 0 ? this.#decisions.get(keyOf(pod)) : undefined;
  }

  #codeOf(schedulerName: string): string | undefined {
    return codeIn(this.#context.store.get('ConfigMap', schedulerName, SCHEDULER_NAMESPACE));
  }

  #onPod({ key, before, after, object: { spec } }: Change<Pod>): void {
    if (before?.spec.nodeName && (!after || (isTerminal(after) && !isTerminal(before)))) this.#wake(false);
    if (spec.schedulerName === DEFAULT_SCHEDULER) return;
    if (!after) this.#decisions.delete(key);
    if (!isWaiting(after)) {
      this.#failures.delete(key);
      this.#queue.cancel(key);
    } else if (this.has(spec.schedulerName)) {
      // The scheduler's own write of the status is no news.
      const isNews = !isWaiting(before) || JSON.stringify(podInput(before)) !== JSON.stringify(podInput(after));
      if (isNews) this.#queue.add(key);
    }
  }

  #onConfigMap({ before, after, object: { metadata } }: Change<ConfigMap>): void {
    if (codeIn(before) === codeIn(after)) return;
    this.#halted.delete(metadata.name);
    for (const [key, pod] of this.#context.store.all('Pod')) {
      if (pod.spec.schedulerName !== metadata.name || !isWaiting(pod)) continue;
      this.#failures.delete(key);
      // Cancelled first, so that the pods go in order of creation.
      this.#queue.cancel(key);
      if (codeIn(after) !== undefined) this.#queue.add(key);
    }
  }

  /** Something changed that might help. Code that failed is tried only when nodes come or go, not on every report. */
  #wake(includesFaults: boolean): void {
    for (const [key, failures] of this.#failures) {
      const { at, fault } = this.#decisions.get(key) as Decision;
      if (fault && (fault.isRunaway || !includesFaults)) continue;
      this.#queue.add(key, at + backoff(failures, MAX_BACKOFF) - this.#context.sim.now);
    }
  }

  #judge(key: string, pod: Pod, attempt: number): Judgement {
    const { sim, store } = this.#context;
    const name = pod.spec.schedulerName;
    const halted = this.#halted.get(name);
    if (halted) return { nodes: [], best: [], fault: halted };
    const workers = workerInputs(store, sim.now);
    const code = this.#codeOf(name);
    if (code === undefined) return leastUsage(workers);
    const seed = hash(sim.seed, `Math.random for ${key} at ${sim.now}, attempt ${attempt}`);
    // If the sandbox is not there, the clock stops with the pod still due.
    this.#queue.add(key);
    const sandbox = loadedSandbox();
    this.#queue.cancel(key);
    const judgement = judgeByCode(sandbox, code, { pod: podInput(pod), workers, seed });
    if (judgement.fault?.isRunaway) this.#halted.set(name, judgement.fault);
    return judgement;
  }

  #attempt(key: string): void {
    const { sim, store, api, events } = this.#context;
    const pod = store.all('Pod').get(key);
    if (!isWaiting(pod) || !this.has(pod.spec.schedulerName)) return;
    const scheduler = pod.spec.schedulerName;
    const attempt = (this.#decisions.get(key)?.attempt ?? 0) + 1;
    const judgement = this.#judge(key, pod, attempt);
    const decision = { at: sim.now, scheduler, attempt, skippedNodes: 0, ...judgement };
    const source = { component: scheduler };
    if (judgement.best.length > 0) {
      const selected = sim.choose(judgement.best, `place ${key} at ${sim.now}`);
      this.#decisions.set(key, { ...decision, selected });
      api.bind(pod, selected);
      const message = `Successfully assigned ${key} to ${selected}`;
      events.record(source, pod, { type: 'Normal', reason: 'Scheduled', action: 'Binding', message });
      return;
    }
    const message = failureMessage(judgement);
    const reason = judgement.fault ? 'SchedulerError' : 'Unschedulable';
    const failures = (this.#failures.get(key) ?? 0) + 1;
    this.#decisions.set(key, { ...decision, message });
    this.#failures.set(key, failures);
    api.updateStatus(withPodCondition(pod, { type: 'PodScheduled', status: 'False', reason, message }, sim.now));
    events.record(source, pod, { type: 'Warning', reason: 'FailedScheduling', action: 'Scheduling', message });
    if (!judgement.fault?.isRunaway) this.#queue.add(key, backoff(failures, MAX_IDLE_BACKOFF));
  }
}
