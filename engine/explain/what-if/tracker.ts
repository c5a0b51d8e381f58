import { findCondition } from '../../api/conditions.ts';
import { controllerOf, keyOf } from '../../api/objects.ts';
import { isActive, isMirrorPod } from '../../api/pods.ts';
import type { Pod } from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { PREEMPTION_REASON } from '../../scheduler/preemption/plan.ts';
import type { Arrival, Leaver, Outcome } from './types.ts';

function leaver(pod: Pod): Leaver {
  return { pod: keyOf(pod), from: pod.spec.nodeName };
}

function isPreempted(pod: Pod): boolean {
  return findCondition(pod, 'DisruptionTarget')?.reason === PREEMPTION_REASON;
}

/** Pods that can stand in for each other share this. A StatefulSet's keeps its name, and a DaemonSet's never moves. */
function roleOf(pod: Pod): string | undefined {
  const owner = controllerOf(pod);
  if (owner?.kind === 'DaemonSet') return pod.metadata.uid;
  return owner?.kind === 'StatefulSet' ? keyOf(pod) : owner?.uid;
}

/** Follows a fork from the moment that it is made, and tells what became of its pods. */
export class Tracker {
  ties = 0;
  lastChangeAt: number;
  readonly #fork: Cluster;
  /** The pods at the start, by uid. */
  readonly #first = new Map<string, Pod>();
  /** Those of them that have gone, as they were when they began to. */
  readonly #left = new Map<string, Pod>();
  readonly #tiedNodes = new Map<string, number>();

  constructor(fork: Cluster) {
    const { sim, store } = fork;
    this.#fork = fork;
    this.lastChangeAt = sim.now;
    for (const pod of store.all('Pod').values()) this.#first.set(pod.metadata.uid, pod);
    const { chooser } = sim;
    sim.chooser = (count, purpose) => {
      const [, key] = /^place (\S+) at /.exec(purpose) ?? [];
      if (key) this.#tiedNodes.set(key, count);
      this.ties++;
      return chooser(count, purpose);
    };
    store.watch('Pod', ({ before, after, object }) => {
      const isLeaving = before && isActive(before) && !(after && isActive(after));
      const isDisrupted = isLeaving && object.status.phase !== 'Succeeded';
      if (isDisrupted && this.#first.has(object.metadata.uid)) this.#left.set(object.metadata.uid, object);
      if (isDisrupted || (after && after.spec.nodeName !== before?.spec.nodeName)) this.lastChangeAt = sim.now;
    });
  }

  outcome(lostNodes: ReadonlySet<string>): Outcome {
    const moves: Outcome['moves'][number][] = [];
    const pending: Outcome['pending'][number][] = [];
    const added: Arrival[] = [];
    const stranded: Leaver[] = [];
    const vacancies = new Map<string | undefined, Pod[]>();
    for (const pod of this.#left.values()) {
      const role = roleOf(pod);
      if (!vacancies.get(role)?.push(pod)) vacancies.set(role, [pod]);
    }
    const lost = (vacancies.get(undefined) ?? []).map(leaver);
    vacancies.delete(undefined);
    for (const [key, pod] of this.#fork.store.all('Pod')) {
      if (pod.metadata.deletionTimestamp || pod.status.phase === 'Failed' || isMirrorPod(pod)) continue;
      const first = this.#first.get(pod.metadata.uid);
      const { nodeName: to } = pod.spec;
      if (to && lostNodes.has(to)) {
        if (isActive(pod) && controllerOf(pod)?.kind !== 'DaemonSet') stranded.push(leaver(pod));
        continue;
      }
      if (first && first.spec.nodeName === to) continue;
      const old = first ? undefined : vacancies.get(roleOf(pod))?.shift();
      const arrival = to && { pod: key, to, tiedNodes: this.#tiedNodes.get(key) };
      if (!arrival)
        pending.push({ pod: key, replaces: old && keyOf(old), message: findCondition(pod, 'PodScheduled')?.message });
      else if (old) moves.push({ old: leaver(old), new: arrival });
      else added.push(arrival);
    }
    const preempted = [...this.#left.values()].filter(isPreempted).map(leaver);
    return { moves, preempted, added, pending, lost, removed: [...vacancies.values()].flat().map(leaver), stranded };
  }
}
