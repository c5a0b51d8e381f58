import { keyOf } from '../api/objects.ts';
import { priorityOf, withPodCondition } from '../api/pods.ts';
import type { Pod } from '../api/types/index.ts';
import type { Context } from '../apiserver/context.ts';
import type { EventReport } from '../apiserver/events.ts';
import type { Index } from '../apiserver/store.ts';
import { API_PROGRAMS } from '../sim/processes.ts';
import { Cache } from './cache/cache.ts';
import { type PodInfo, podInfoOf } from './cache/pod-info.ts';
import type { Decision, PluginName } from './decision.ts';
import { failureMessage, postFiltersFor } from './failure-message.ts';
import { Filters, type Nominations } from './filtering.ts';
import { SchedulerError } from './plugins/plugin.ts';
import { PREEMPTION_REASON, planPreemption } from './preemption/plan.ts';
import type { Candidate } from './preemption/victims.ts';
import { DEFAULT_PROFILE, type Profile } from './profile.ts';
import { SchedulingQueue } from './queue.ts';
import { type RunningProfile, RunningProfiles } from './running.ts';
import { rankNodes } from './scoring.ts';
import { findFeasibleNodes, type Search } from './search.ts';
import { Traces } from './traces.ts';
import { feedQueue, refillQueue } from './watches.ts';

/** One pod's turn. */
interface Cycle {
  readonly key: string;
  readonly info: PodInfo;
  readonly profile: Profile;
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

/** Every kube-scheduler: takes pods with no node from the queue, filters the nodes, scores them, and binds. */
export class Scheduler {
  readonly #context: Context;
  readonly #running: RunningProfiles;
  readonly #cache: Cache;
  readonly #queue: SchedulingQueue;
  readonly #traces: Traces;
  /** By process: the node at which its next search begins. */
  readonly #offsets: Map<string, number>;
  readonly #pendingPods: Index<Pod>;

  constructor(context: Context) {
    const { sim, store } = context;
    const work = sim.queue('scheduler', () => this.#drainQueue(), API_PROGRAMS);
    this.#context = context;
    this.#cache = new Cache(store);
    this.#queue = new SchedulingQueue(sim, () => work.add('queue'));
    this.#traces = new Traces(sim);
    this.#offsets = sim.table('scheduler/offsets');
    this.#pendingPods = store.index('Pod', ({ spec, status }) =>
      status.nominatedNodeName && !spec.nodeName ? ['nominated'] : [],
    );
    this.#running = new RunningProfiles(sim, (names) => {
      const live = [...this.#running.all()].map(({ process }) => process);
      for (const process of this.#offsets.keys()) if (!live.includes(process)) this.#offsets.delete(process);
      refillQueue(this.#queue, this.#running, store, names);
    });
    feedQueue(this.#queue, this.#running, store);
    store.watch('Pod', ({ key, after }) => after ?? this.#traces.forget(key));
  }

  /** The profile that serves pods with this `schedulerName`, while its scheduler runs and leads. */
  profileFor(schedulerName: string): Profile | undefined {
    return this.#running.get(schedulerName)?.profile;
  }

  /** The pod's latest attempt, if the scheduler made one. */
  decisionFor(pod: Pod): Decision | undefined {
    return this.#traces.decisionFor(pod);
  }

  /**
   * The nodes that pass the filters for a pod with no node, and the best of them, by its own profile, or by the
   * default one if none is running. It changes nothing.
   */
  optionsFor(pod: Pod): { feasible: string[]; best: string[] } {
    const info = podInfoOf(pod);
    const { profile = DEFAULT_PROFILE, process } = this.#running.get(pod.spec.schedulerName) ?? {};
    const filters = new Filters(info, profile, this.#cache, this.#nominations(process));
    const { feasible } = findFeasibleNodes(info, profile, filters, this.#cache, 0);
    const names = feasible.nodes.map(({ name }) => name);
    if (feasible.size === 0 || profile.bindingError) return { feasible: names, best: [] };
    try {
      const { best } = rankNodes(info, feasible, profile, this.#cache);
      return { feasible: names, best: [...best].map((at) => feasible.at(at).name) };
    } catch (error) {
      if (!(error instanceof SchedulerError)) throw error;
      return { feasible: names, best: [] };
    }
  }

  /**
   * For forks only. While many pods are Pending, those that have failed are tried again once, after `during`, and not
   * at each change. Losing hundreds of nodes would otherwise cost an attempt for every pod at every node's taint.
   */
  deferRetries(during: () => void): void {
    this.#queue.deferRetries(during);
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
    const { profile, process } = this.#running.get(info.pod.spec.schedulerName) as RunningProfile;
    const filters = new Filters(info, profile, this.#cache, this.#nominations(process));
    // Each search begins where the last one ended, so that every node of a large cluster gets its turn.
    const offset = this.#offsets.get(process) ?? 0;
    const search = findFeasibleNodes(info, profile, filters, this.#cache, offset);
    this.#offsets.set(process, (offset + search.looked) % (nodes.length || 1));
    return { key, info, profile, attempt, filters, search };
  }

  /** A scheduler holds room only for its own pods. */
  #nominations(process: string | undefined): Nominations {
    const byNode = new Map<string, PodInfo[]>();
    for (const pod of this.#pendingPods('nominated')) {
      if (this.#running.get(pod.spec.schedulerName)?.process !== process) continue;
      const node = pod.status.nominatedNodeName as string;
      byNode.set(node, [...(byNode.get(node) ?? []), podInfoOf(pod)]);
    }
    return byNode;
  }

  #bindToBest({ key, info, profile, attempt, search }: Cycle): void {
    const { sim, api } = this.#context;
    const ranking = rankNodes(info, search.feasible, profile, this.#cache);
    if (profile.bindingError) throw new SchedulerError(profile.bindingError);
    const selected = search.feasible.at(sim.choose(ranking.best, `place ${key} at ${sim.now}`)).name;
    this.#traces.record(key, this.#cache.list.names, search, ranking, { attempt, selected });
    api.bind(info.pod, selected);
    const message = `Successfully assigned ${key} to ${selected}`;
    this.#report(profile, info.pod, { type: 'Normal', reason: 'Scheduled', action: 'Binding', message });
  }

  /** No node is feasible: preempts if that would help, and says what is wrong. */
  #diagnose({ info: { pod }, profile, filters, search }: Cycle): Failure {
    if (search.error) return { reason: 'SchedulerError', message: search.error };
    const nodeCount = this.#cache.list.nodes.length;
    if (nodeCount === 0) return { reason: 'Unschedulable', message: 'no nodes available to schedule pods' };
    const rejectedBy = [...new Set([...search.rejections, search.others].flatMap((verdict) => verdict?.plugin ?? []))];
    if (!postFiltersFor(profile, search).names.includes('DefaultPreemption'))
      return { reason: 'Unschedulable', message: failureMessage(nodeCount, search, profile, undefined), rejectedBy };
    const plan = planPreemption(pod, search, filters, this.#cache, this.#context.sim, profile.args.DefaultPreemption);
    const message = failureMessage(nodeCount, search, profile, 'failure' in plan ? plan.failure : undefined);
    if ('failure' in plan) {
      const nominatedNodeName = plan.keepsNomination ? pod.status.nominatedNodeName : undefined;
      return { reason: 'Unschedulable', message, rejectedBy, nominatedNodeName };
    }
    const { chosen, preemption } = plan;
    this.#preempt(pod, profile, chosen);
    return { reason: 'Unschedulable', message, rejectedBy, nominatedNodeName: preemption.node, preemption };
  }

  #preempt(pod: Pod, profile: Profile, { node, victims }: Candidate): void {
    const { sim, api } = this.#context;
    for (const other of this.#pendingPods('nominated')) {
      if (other.status.nominatedNodeName !== node.name || priorityOf(other) >= priorityOf(pod)) continue;
      api.updateStatus({ ...other, status: { ...other.status, nominatedNodeName: undefined } });
    }
    for (const victim of victims) {
      const why = `${pod.spec.schedulerName}: preempting to accommodate a higher priority pod`;
      const condition = { type: 'DisruptionTarget', status: 'True', reason: PREEMPTION_REASON, message: why } as const;
      const priorities = [priorityOf(pod), priorityOf(victim)];
      const causes = [{ type: 'preempted', node: node.name, by: keyOf(pod), priorities }] as const;
      api.delete(api.updateStatus(withPodCondition(victim, condition, sim.now)), { causes });
      const message = `Preempted by pod ${pod.metadata.uid} on node ${node.name}`;
      this.#report(profile, victim, {
        type: 'Normal',
        reason: 'Preempted',
        action: 'Preempting',
        message,
        related: pod,
      });
    }
  }

  #fail({ key, info: { pod }, profile, attempt, search }: Cycle, failure: Failure): void {
    const { sim, api, store } = this.#context;
    const { reason, message, nominatedNodeName, preemption, rejectedBy = [] } = failure;
    this.#traces.record(key, this.#cache.list.names, search, undefined, { attempt, message, preemption });
    const marked = withPodCondition(pod, { type: 'PodScheduled', status: 'False', reason, message }, sim.now);
    api.updateStatus({ ...marked, status: { ...marked.status, nominatedNodeName } });
    this.#queue.fail(key, rejectedBy, profile.backoff);
    // A victim with no grace period is gone already, before the queue was listening for it.
    if (preemption?.victims.some((victim) => !store.all('Pod').has(victim))) this.#queue.retry(key);
    this.#report(profile, pod, { type: 'Warning', reason: 'FailedScheduling', action: 'Scheduling', message });
  }

  #report({ schedulerName }: Profile, pod: Pod, report: EventReport): void {
    const host = this.#running.get(schedulerName)?.host;
    this.#context.events.record({ component: schedulerName, host }, pod, report);
  }
}
