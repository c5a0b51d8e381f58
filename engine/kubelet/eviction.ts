import { keyOf } from '../api/objects.ts';
import { MINUTE, SECOND } from '../api/time.ts';
import type { Context } from '../apiserver/context.ts';
import type { WorkQueue } from '../sim/simulation.ts';
import { loadsOf, type PodCgroup } from './cgroups.ts';
import { evictionFailure, evictionOrder, firstToEvict } from './eviction-order.ts';
import type { Fleet } from './fleet.ts';
import { exceedsAt, totalMemory } from './load.ts';
import type { NodeStatusReporter } from './node-status.ts';
import { stopping } from './pod-lifecycle.ts';
import type { PodWorkers } from './pod-workers.ts';
import { type Runs, runId } from './runs.ts';
import { MEMORY_THRESHOLD, type Meter } from './usage.ts';

const CHECK_PERIOD = 10 * SECOND;
const TRANSITION_PERIOD = 5 * MINUTE;
/** A hard eviction ignores the pod's own grace period. */
const GRACE = SECOND;
const CLEANUP_POLL = SECOND;

export interface KubeletParts {
  readonly fleet: Fleet;
  readonly runs: Runs;
  readonly meter: Meter;
  readonly workers: PodWorkers;
  readonly nodes: NodeStatusReporter;
}

interface Checks {
  /** Checks fall every 10 s from here. */
  readonly latestAt: number;
  /** When one last found the threshold met, while the node has the condition. */
  readonly metAt?: number;
  /** The run whose end the next check waits for. */
  readonly evicting?: string;
}

/** The kubelet's eviction manager. Of its checks every 10 s, only those that can find something are made. */
export class EvictionManager {
  readonly #context: Context;
  readonly #parts: KubeletParts;
  readonly #checks: Map<string, Checks>;
  readonly #queue: WorkQueue;

  constructor(context: Context, parts: KubeletParts) {
    this.#context = context;
    this.#parts = parts;
    this.#checks = context.sim.table('kubelet/eviction-checks');
    this.#queue = context.sim.queue('kubelet/eviction', (node) => this.#check(node));
  }

  /** A kubelet that starts remembers no pressure. */
  forget(node: string): void {
    this.#checks.delete(node);
    this.#setPressure(node, false);
  }

  /** Call when what runs on a node has changed. */
  plan(node: string, pods: readonly PodCgroup[]): void {
    const { latestAt = 0, metAt = Number.POSITIVE_INFINITY, evicting } = this.#checks.get(node) ?? {};
    if (evicting) return;
    const { meter, fleet } = this.#parts;
    const lowAt = exceedsAt(loadsOf(pods), meter.memoryForPods(node) - MEMORY_THRESHOLD, this.#context.sim.now);
    const time = Math.min(lowAt, metAt + TRANSITION_PERIOD);
    if (!Number.isFinite(time) || !fleet.get(node)?.isKubeletRunning) this.#queue.cancel(node);
    else this.#queue.setAt(node, latestAt + Math.max(1, Math.ceil((time - latestAt) / CHECK_PERIOD)) * CHECK_PERIOD);
  }

  #check(node: string): void {
    const { now } = this.#context.sim;
    const { fleet, runs, meter } = this.#parts;
    if (!fleet.get(node)?.isKubeletRunning) return;
    const before = this.#checks.get(node);
    const victim = before?.evicting ? runs.get(before.evicting) : undefined;
    if (victim && !victim.isFinished) {
      this.#queue.add(node, CLEANUP_POLL);
      return;
    }
    const pods = meter.cgroups(node);
    const available = meter.memoryForPods(node) - totalMemory(loadsOf(pods), now);
    const isMet = available < MEMORY_THRESHOLD;
    const metAt = isMet ? now : before?.metAt;
    const hasPressure = metAt !== undefined && now - metAt < TRANSITION_PERIOD;
    this.#setPressure(node, hasPressure);
    const evicting = isMet ? this.#evictOne(node, available) : undefined;
    this.#checks.set(node, { latestAt: now, ...(hasPressure && { metAt }), ...(evicting && { evicting }) });
    if (evicting) this.#queue.add(node, CLEANUP_POLL);
    else this.plan(node, pods);
  }

  #setPressure(node: string, hasMemoryPressure: boolean): void {
    const { fleet, nodes } = this.#parts;
    if ((fleet.get(node)?.hasMemoryPressure ?? false) === hasMemoryPressure) return;
    fleet.update(node, { hasMemoryPressure });
    nodes.refresh(node);
  }

  /** Returns the victim's id, unless only critical pods are left. */
  #evictOne(node: string, available: number): string | undefined {
    const { sim, api } = this.#context;
    const { fleet, runs, workers, nodes } = this.#parts;
    const log = (line: number, text: string): void => fleet.log(node, 'I', `eviction_manager.go:${line}`, text);
    log(376, '"Eviction manager: attempting to reclaim" resourceName="memory"');
    nodes.record(node, 'Warning', 'EvictionThresholdMet', 'Attempting to reclaim memory');
    const tied = firstToEvict(runs.onNode(node), sim.now);
    if (tied.length === 0) {
      log(445, '"Eviction manager: unable to evict any pods from the node"');
      return undefined;
    }
    const victim = sim.choose(tied, `evict/${node}/${sim.now}`);
    const ranked = evictionOrder(runs.onNode(node), sim.now);
    const [group = 0, priority = 0] = ranked[0]?.rank ?? [];
    const standing = group === 0 ? 'unmeasured' : group === 1 ? 'overRequest' : 'withinRequest';
    api.departures.note(victim.pod, [
      { type: 'memoryEviction', node, candidates: ranked.length, tied: tied.length, standing, priority },
    ]);
    const failure = evictionFailure(victim, available, sim.now);
    log(627, `"Eviction manager: pod is evicted successfully" pod="${keyOf(victim.pod)}"`);
    workers.record(victim, 'Warning', failure.reason, failure.message);
    workers.submit(stopping(victim, sim.now, GRACE, failure));
    return runId(victim.pod);
  }
}
