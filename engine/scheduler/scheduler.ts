import { priorityOf, withPodCondition } from '../api/pods.ts';
import type { Pod } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import type { EventReport } from '../apiserver/events.ts';
import type { Index } from '../apiserver/store.ts';
import { SCHEDULER_PROGRAMS } from '../sim/processes.ts';
import { Cache } from './cache/cache.ts';
import { type PodInfo, podInfoOf } from './cache/pod-info.ts';
import type { Decision, PluginName } from './decision.ts';
import { failureMessage } from './failure-message.ts';
import { Filters, type Nominations } from './filtering.ts';
import { SchedulerError } from './plugins/plugin.ts';
import { PREEMPTION_REASON, planPreemption } from './preemption/plan.ts';
import type { Candidate } from './preemption/victims.ts';
import { DEFAULT_PROFILE } from './profile.ts';
import { SchedulingQueue } from './queue.ts';
import { rankNodes } from './scoring.ts';
import { findFeasibleNodes, type Search } from './search.ts';
import { Traces } from './traces.ts';
import { feedQueue } from './watches.ts';

/** One pod's turn. */
interface Cycle {
  readonly key: string;
  readonly info: PodInfo;
  readonly attempt: number;
  readonly filters: Filters;
  readonly search: Search;
}

interface Failure {
  readonly reason: 'Unschedulable' | 'SchedulerError';
  readonly message: string;
  readonly nominatedNodeName?: string;
  readonly rejectedBy?: readonly PluginName[];
  readonly preemption?: Decision['preemption'];
}

/** kube-scheduler: takes pods with no node from the queue, filters the nodes, scores them, and binds. */
export class Scheduler {
  readonly #context: Context;
  readonly #profile = DEFAULT_PROFILE;
  readonly #cache: Cache;
  readonly #queue: SchedulingQueue;
  readonly #traces: Traces;
  readonly #counters: Map<string, number>;
  readonly #pendingPods: Index<Pod>;

  constructor(context: Context) {
    const { sim, store } = context;
    const work = sim.queue('scheduler', () => this.#drainQueue(), SCHEDULER_PROGRAMS);
    this.#context = context;
    this.#cache = new Cache(store);
    this.#queue = new SchedulingQueue(sim, () => work.add('queue'));
    this.#traces = new Traces(sim);
    this.#counters = sim.table('scheduler/counters');
    this.#pendingPods = store.index('Pod', ({ spec, status }) =>
      status.nominatedNodeName && !spec.nodeName ? ['nominated'] : [],
    );
    feedQueue(this.#queue, this.#profile, store);
    store.watch('Pod', ({ key, after }) => after ?? this.#traces.forget(key));
    sim.processes.onChange((program) => program === 'kube-scheduler' && this.#queue.restart());
  }

  /** The pod's latest attempt, if the scheduler made one. */
  decisionFor(pod: Pod): Decision | undefined {
    return this.#traces.decisionFor(pod);
  }

  /** The nodes that pass the filters for a pod with no node, and the best of them. It changes nothing. */
  optionsFor(pod: Pod): { feasible: string[]; best: string[] } {
    const info = podInfoOf(pod);
    const filters = new Filters(info, this.#profile, this.#cache, this.#nominations());
    const { feasible } = findFeasibleNodes(info, this.#profile, filters, this.#cache, 0);
    const best = feasible.size > 0 ? [...rankNodes(info, feasible, this.#profile, this.#cache).best] : [];
    return { feasible: feasible.nodes.map(({ name }) => name), best: best.map((at) => feasible.at(at).name) };
  }

  #drainQueue(): void {
    for (let next = this.#queue.next(); next; next = this.#queue.next()) {
      const cycle = this.#filter(next.key, next.attempts + 1);
      try {
        if (cycle.search.feasible.size > 0) this.#bindToBest(cycle);
        else this.#fail(cycle, this.#diagnose(cycle));
      } catch (error) {
        if (!(error instanceof SchedulerError)) throw error;
        this.#fail(cycle, { reason: 'SchedulerError', message: error.message });
      }
    }
  }

  #filter(key: string, attempt: number): Cycle {
    const { nodes } = this.#cache.list;
    const info = podInfoOf(this.#context.store.all('Pod').get(key) as Pod);
    const filters = new Filters(info, this.#profile, this.#cache, this.#nominations());
    // Each search begins where the last one ended, so that every node of a large cluster gets its turn.
    const offset = this.#counters.get('offset') ?? 0;
    const search = findFeasibleNodes(info, this.#profile, filters, this.#cache, offset);
    this.#counters.set('offset', (offset + search.looked) % (nodes.length || 1));
    return { key, info, attempt, filters, search };
  }

  #nominations(): Nominations {
    const byNode = new Map<string, PodInfo[]>();
    for (const pod of this.#pendingPods('nominated')) {
      const node = pod.status.nominatedNodeName as string;
      byNode.set(node, [...(byNode.get(node) ?? []), podInfoOf(pod)]);
    }
    return byNode;
  }

  #bindToBest({ key, info, attempt, search }: Cycle): void {
    const { sim, api } = this.#context;
    const ranking = rankNodes(info, search.feasible, this.#profile, this.#cache);
    const selected = search.feasible.at(sim.choose(ranking.best, `place ${key} at ${sim.now}`)).name;
    this.#traces.record(key, this.#cache.list.names, search, ranking, { attempt, selected });
    api.bind(info.pod, selected);
    const message = `Successfully assigned ${key} to ${selected}`;
    this.#report(info.pod, { type: 'Normal', reason: 'Scheduled', action: 'Binding', message });
  }

  /** No node is feasible: preempts if that would help, and says what is wrong. */
  #diagnose({ info: { pod }, filters, search }: Cycle): Failure {
    const nodeCount = this.#cache.list.nodes.length;
    if (nodeCount === 0) return { reason: 'Unschedulable', message: 'no nodes available to schedule pods' };
    const rejectedBy = [...new Set([...search.rejections, search.others].flatMap((verdict) => verdict?.plugin ?? []))];
    const plan = planPreemption(pod, search, filters, this.#cache, this.#context.sim);
    const message = failureMessage(nodeCount, search, 'failure' in plan ? plan.failure : undefined);
    if ('failure' in plan) {
      const nominatedNodeName = plan.keepsNomination ? pod.status.nominatedNodeName : undefined;
      return { reason: 'Unschedulable', message, rejectedBy, nominatedNodeName };
    }
    const { chosen, preemption } = plan;
    this.#preempt(pod, chosen);
    return { reason: 'Unschedulable', message, rejectedBy, nominatedNodeName: preemption.node, preemption };
  }

  #preempt(pod: Pod, { node, victims }: Candidate): void {
    const { sim, api } = this.#context;
    for (const other of this.#pendingPods('nominated')) {
      if (other.status.nominatedNodeName !== node.name || priorityOf(other) >= priorityOf(pod)) continue;
      api.updateStatus({ ...other, status: { ...other.status, nominatedNodeName: undefined } });
    }
    for (const victim of victims) {
      const why = `${pod.spec.schedulerName}: preempting to accommodate a higher priority pod`;
      const condition = { type: 'DisruptionTarget', status: 'True', reason: PREEMPTION_REASON, message: why } as const;
      api.delete(api.updateStatus(withPodCondition(victim, condition, sim.now)));
      const message = `Preempted by pod ${pod.metadata.uid} on node ${node.name}`;
      this.#report(victim, { type: 'Normal', reason: 'Preempted', action: 'Preempting', message, related: pod });
    }
  }

  #fail({ key, info: { pod }, attempt, search }: Cycle, failure: Failure): void {
    const { sim, api, store } = this.#context;
    const { reason, message, nominatedNodeName, preemption, rejectedBy = [] } = failure;
    this.#traces.record(key, this.#cache.list.names, search, undefined, { attempt, message, preemption });
    const marked = withPodCondition(pod, { type: 'PodScheduled', status: 'False', reason, message }, sim.now);
    api.updateStatus({ ...marked, status: { ...marked.status, nominatedNodeName } });
    this.#queue.fail(key, rejectedBy);
    // A victim with no grace period is gone already, before the queue was listening for it.
    if (preemption?.victims.some((victim) => !store.all('Pod').has(victim))) this.#queue.retry(key);
    this.#report(pod, { type: 'Warning', reason: 'FailedScheduling', action: 'Scheduling', message });
  }

  #report(pod: Pod, report: EventReport): void {
    this.#context.events.record({ component: this.#profile.schedulerName }, pod, report);
  }
}
