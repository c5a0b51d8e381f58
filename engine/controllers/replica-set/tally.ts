import { isActive } from '../../api/pods.ts';
import { hasLabels } from '../../api/selectors.ts';
import type { Labels, Pod, Time } from '../../api/types/index.ts';
import { availableAt, readySince } from '../common/availability.ts';

/** Running counts of a ReplicaSet's active pods, so that a change to one pod does not recount them all. */
export class Tally {
  replicas = 0;
  fullyLabeled = 0;
  ready = 0;
  readonly #templateLabels: Labels | undefined;
  readonly #readyBySecond = new Map<Time, number>();

  constructor(templateLabels: Labels | undefined, pods: readonly Pod[]) {
    this.#templateLabels = templateLabels;
    for (const pod of pods) this.count(pod, 1);
  }

  count(pod: Pod, sign: 1 | -1): void {
    if (!isActive(pod)) return;
    this.replicas += sign;
    if (hasLabels(this.#templateLabels, pod.metadata.labels)) this.fullyLabeled += sign;
    const since = readySince(pod);
    if (since === undefined) return;
    this.ready += sign;
    const count = (this.#readyBySecond.get(since) ?? 0) + sign;
    if (count === 0) this.#readyBySecond.delete(since);
    else this.#readyBySecond.set(since, count);
  }

  /** How many pods are available now, and when the next will be. */
  availability(minReadySeconds: number | undefined, now: number): { available: number; nextAt?: number } {
    let available = this.ready;
    let nextAt: number | undefined;
    if (!minReadySeconds) return { available };
    for (const [since, count] of this.#readyBySecond) {
      const at = availableAt(since, minReadySeconds);
      if (at <= now) continue;
      available -= count;
      nextAt = Math.min(at, nextAt ?? at);
    }
    return { available, nextAt };
  }
}
