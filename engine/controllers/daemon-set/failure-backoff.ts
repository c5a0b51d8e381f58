import { MINUTE, SECOND } from '../../api/time.ts';
import type { DaemonSet } from '../../api/types/index.ts';
import type { Simulation } from '../../sim/simulation.ts';

const FIRST_DELAY = SECOND;
const LONGEST_DELAY = 15 * MINUTE;

/** Spaces out the replacement of a node's failed daemon pods, so that the controller does not fight the kubelet. */
export class FailureBackoff {
  readonly #sim: Simulation;
  readonly #entries: Map<string, { generation?: number; delay: number; since: number }>;

  constructor(sim: Simulation) {
    this.#sim = sim;
    this.#entries = sim.table('controllers/daemonset/backoff');
  }

  /** How long the failed pod must still stay. An answer of 0 counts as replacing it, and doubles the next wait. */
  claim({ metadata: { uid, generation } }: DaemonSet, node: string): number {
    const { now } = this.#sim;
    const key = `${uid}/${node}`;
    const last = this.#entries.get(key);
    const isRepeat = last && last.generation === generation && now - last.since <= 2 * LONGEST_DELAY;
    if (isRepeat && now < last.since + last.delay) return last.since + last.delay - now;
    const delay = isRepeat ? Math.min(2 * last.delay, LONGEST_DELAY) : FIRST_DELAY;
    this.#entries.set(key, { generation, delay, since: now });
    return 0;
  }

  forget({ metadata: { uid } }: DaemonSet): void {
    for (const key of this.#entries.keys()) if (key.startsWith(`${uid}/`)) this.#entries.delete(key);
  }
}
