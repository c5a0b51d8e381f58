import { isConditionTrue } from '../../api/conditions.ts';
import { keyOf, sameValue } from '../../api/objects.ts';
import { isTerminal } from '../../api/pods.ts';
import { HOUR, parseTime, SECOND } from '../../api/time.ts';
import type { Node, Pod } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import type { WorkQueue } from '../../sim/simulation.ts';
import type { Workload, WorkloadKind } from './claims.ts';

/** kube-controller-manager makes at most 20 requests a second. */
const REQUEST_INTERVAL = 50;
const ROUNDS_AT_FULL_SPEED = 20;
const LONGEST_PAUSE = HOUR;
/** A pod that is lost sooner than this never had a place. Creation times are rounded down to the second. */
const SHORT_LIFE = 3 * SECOND;

interface Streak {
  /** The workload's key. */
  readonly owner: string;
  /** How many times in a row the replacements were lost too. */
  readonly rounds: number;
  readonly resumeAt: number;
  /** Where the latest pod was lost. */
  readonly node: string;
}

function admissionInputs(node: Node | undefined): unknown {
  return node && [node.metadata.labels, node.spec, node.status.allocatable];
}

/**
 * Paces a workload whose pods are rejected or evicted as soon as they exist, as with `nodeName` set to a
 * full node. The real controller replaces them for ever, as fast as its client may. This does so for a second,
 * then says so and slows down, until something changes that could let a pod stay.
 *
 * A `slot` names the part of a workload that is paced on its own, such as a DaemonSet's pod for one node.
 */
export class Churn {
  readonly #context: Context;
  readonly #queue: WorkQueue;
  readonly #streaks: Map<string, Streak>;

  constructor(context: Context, kind: WorkloadKind, queue: WorkQueue) {
    const { sim, store } = context;
    this.#context = context;
    this.#queue = queue;
    this.#streaks = sim.table(`controllers/churn/${kind}`);
    store.watch(kind, ({ key, before, after }) => {
      if (before?.metadata.generation === after?.metadata.generation) return;
      for (const [id, { owner }] of this.#streaks) if (owner === key) this.#streaks.delete(id);
    });
    store.watchFor(kind, 'Node', ({ key, before, after }) => {
      if (this.#streaks.size > 0 && !sameValue(admissionInputs(before), admissionInputs(after))) this.#resume(key);
    });
    store.watchFor(kind, 'Pod', ({ before, after }) => {
      if (this.#streaks.size === 0 || before?.status.phase !== 'Running' || (after && !isTerminal(after))) return;
      const wasTurnedAway = this.#isYoung(before) && isConditionTrue(after ?? before, 'DisruptionTarget');
      if (!wasTurnedAway) this.#resume(before.spec.nodeName);
    });
  }

  /** Takes note of a pod that has just stopped being active. */
  onLost(owner: Workload, pod: Pod, slot = ''): void {
    const node = pod.spec.nodeName;
    const wasTurnedAway = isTerminal(pod) || isConditionTrue(pod, 'DisruptionTarget');
    if (!node || !wasTurnedAway || !this.#isYoung(pod)) return;
    const { now } = this.#context.sim;
    const key = `${keyOf(owner)}/${slot}`;
    const streak = this.#streaks.get(key);
    if (streak && now < streak.resumeAt) return;
    const rounds = streak && now < streak.resumeAt + SHORT_LIFE ? streak.rounds + 1 : 1;
    const pause = Math.min(REQUEST_INTERVAL * 2 ** Math.max(0, rounds - ROUNDS_AT_FULL_SPEED), LONGEST_PAUSE);
    this.#streaks.set(key, { owner: keyOf(owner), rounds, node, resumeAt: now + pause });
  }

  /** Whether the workload may create pods now. If not, it is woken when it may. */
  permits(owner: Workload, slot = ''): boolean {
    const { sim, events } = this.#context;
    const key = `${keyOf(owner)}/${slot}`;
    const streak = this.#streaks.get(key);
    if (!streak) return true;
    if (sim.now < streak.resumeAt) {
      this.#queue.add(streak.owner, streak.resumeAt - sim.now);
      return false;
    }
    if (streak.rounds === ROUNDS_AT_FULL_SPEED) {
      const message =
        'Pods are lost as soon as they are created. A real cluster keeps replacing them, up to 20 a second; the simulator slows down from here.';
      events.record({ component: 'schedlab' }, owner, { type: 'Warning', reason: 'NotSimulated', message });
    }
    return true;
  }

  #isYoung(pod: Pod): boolean {
    return this.#context.sim.now - parseTime(pod.metadata.creationTimestamp) < SHORT_LIFE;
  }

  #resume(node: string | undefined): void {
    for (const [key, streak] of this.#streaks) {
      if (streak.node !== node) continue;
      this.#streaks.delete(key);
      this.#queue.add(streak.owner, REQUEST_INTERVAL);
    }
  }
}
