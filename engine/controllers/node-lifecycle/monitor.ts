import { findCondition } from '../../api/conditions.ts';
import { parseDuration } from '../../api/duration.ts';
import { zoneKey } from '../../api/nodes.ts';
import { parseTime, SECOND } from '../../api/time.ts';
import type { Condition, Node } from '../../api/types/index.ts';
import { NOT_READY_TAINT, UNREACHABLE_TAINT } from '../../api/well-known.ts';
import type { Context } from '../../apiserver/context.ts';
import { CONTROLLER_PROGRAMS } from '../../sim/processes.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import { markNotReady, markUnknown, NODE_CONTROLLER } from './silence.ts';
import { managedTaints, setManagedTaints } from './taints.ts';
import { Zones } from './zones.ts';

const MONITOR_PERIOD = 5 * SECOND;
const DEFAULT_GRACE_PERIOD = 50 * SECOND;

function passAtOrAfter(time: number): number {
  return Math.ceil(time / MONITOR_PERIOD) * MONITOR_PERIOD;
}

function readiness(node: Node): Condition['status'] {
  return findCondition(node, 'Ready')?.status ?? 'Unknown';
}

function evictionTaint(node: Node): string {
  return readiness(node) === 'False' ? NOT_READY_TAINT : UNREACHABLE_TAINT;
}

/**
 * Looks at every node's heartbeat every five seconds, and gives the NoExecute taints. Only the passes that
 * could find something are run.
 */
export class NodeMonitor {
  readonly #context: Context;
  readonly #zones: Zones;
  readonly #passes: WorkQueue;
  /** The nodes seen so far. */
  readonly #known: Map<string, Pick<Node['metadata'], 'uid' | 'creationTimestamp'>>;
  readonly #times: Map<string, number>;

  constructor(context: Context) {
    const { sim, store, heartbeats } = context;
    this.#context = context;
    this.#zones = new Zones(sim);
    this.#known = sim.table('controllers/node-lifecycle/known');
    this.#times = sim.table('controllers/node-lifecycle/times');
    this.#passes = sim.queue('controllers/node-lifecycle/monitor', () => this.#pass(), CONTROLLER_PROGRAMS);
    store.watch('Node', () => this.#wakeAt(sim.now));
    heartbeats.onChange(() => this.#wakeAt(sim.now));
    // A controller that has just started, or just got its API back, gives every node a full grace period.
    sim.processes.onChange((program) => {
      if (CONTROLLER_PROGRAMS.includes(program)) this.#times.set('started', sim.now);
    });
  }

  #wakeAt(time: number): void {
    const { now } = this.#context.sim;
    this.#passes.add('pass', passAtOrAfter(Math.max(time, now + 1)) - now);
  }

  #pass(): void {
    const { store } = this.#context;
    this.#noteArrivalsAndDepartures();
    const gracePeriod = this.#gracePeriod();
    const awaitingTaint = new Map<string, string[]>();
    for (const node of store.list('Node')) {
      if (this.#check(node, gracePeriod))
        awaitingTaint.set(zoneKey(node), [...(awaitingTaint.get(zoneKey(node)) ?? []), node.metadata.name]);
    }
    const nodes = store.list('Node');
    if (this.#zones.review(nodes)) for (const node of nodes) setManagedTaints(this.#context, node, 'NoExecute', []);
    for (const [zone, names] of awaitingTaint) this.#taintOne(zone, names);
  }

  #gracePeriod(): number {
    const flag = this.#context.sim.processes.flag('kube-controller-manager', 'node-monitor-grace-period');
    try {
      return flag === undefined ? DEFAULT_GRACE_PERIOD : parseDuration(flag);
    } catch {
      return DEFAULT_GRACE_PERIOD;
    }
  }

  /** Says whether the node is due a NoExecute taint. It is in the very pass that finds it silent. */
  #check(observed: Node, gracePeriod: number): boolean {
    const context = this.#context;
    const { name } = observed.metadata;
    const wasReady = readiness(observed) === 'True';
    const node = this.#isSilent(observed, gracePeriod) ? markUnknown(context, observed) : observed;
    const isReady = readiness(node) === 'True';
    if (wasReady && !isReady) {
      this.#report(node, 'NodeNotReady', `Node ${name} status is now: NodeNotReady`);
      for (const pod of context.store.podsOnNode(name)) markNotReady(context, pod);
    }
    if (!isReady && managedTaints(node, 'NoExecute').length === 0) return true;
    setManagedTaints(context, node, 'NoExecute', isReady ? [] : [evictionTaint(node)]);
    return false;
  }

  /** The grace period runs from the pass that saw the last heartbeat. */
  #isSilent({ metadata: { name, creationTimestamp } }: Node, gracePeriod: number): boolean {
    const { sim, heartbeats } = this.#context;
    if (heartbeats.isBeating(name)) return false;
    const lastSign = Math.max(
      heartbeats.lastBeat(name) ?? 0,
      parseTime(creationTimestamp),
      this.#times.get('started') ?? 0,
    );
    const deadline = passAtOrAfter(lastSign) + gracePeriod;
    if (sim.now < deadline) this.#wakeAt(deadline);
    return sim.now >= deadline;
  }

  #taintOne(zone: string, names: readonly string[]): void {
    const { sim, store } = this.#context;
    const allowedAt = this.#zones.nextTaintAt(zone);
    if (allowedAt === undefined) return;
    this.#wakeAt(allowedAt);
    if (allowedAt > sim.now) return;
    const node = store.get('Node', sim.choose(names, `taint in zone ${zone} at ${sim.now}`)) as Node;
    setManagedTaints(this.#context, node, 'NoExecute', [evictionTaint(node)]);
    this.#zones.noteTaint(zone);
  }

  #noteArrivalsAndDepartures(): void {
    const nodes = this.#context.store.all('Node');
    for (const [name, node] of nodes) {
      if (this.#known.has(name)) continue;
      this.#known.set(name, { uid: node.metadata.uid, creationTimestamp: node.metadata.creationTimestamp });
      this.#report(node, 'RegisteredNode', `Node ${name} event: Registered Node ${name} in Controller`);
    }
    for (const [name, identity] of this.#known) {
      if (nodes.has(name)) continue;
      this.#known.delete(name);
      const gone: Node = {
        apiVersion: 'v1',
        kind: 'Node',
        metadata: { name, resourceVersion: '', ...identity },
        spec: {},
        status: {},
      };
      this.#report(gone, 'RemovingNode', `Node ${name} event: Removing Node ${name} from Controller`);
    }
  }

  #report(node: Node, reason: string, message: string): void {
    const subject = { ...node, metadata: { ...node.metadata, resourceVersion: '' } };
    this.#context.events.record(NODE_CONTROLLER, subject, { type: 'Normal', reason, message });
  }
}
