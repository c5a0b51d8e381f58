import { findCondition } from '../../api/conditions.ts';
import { controllerOf, keyOf } from '../../api/objects.ts';
import { MINUTE } from '../../api/time.ts';
import type { Pod } from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { PREEMPTION_REASON } from '../../scheduler/preemption/plan.ts';
import { waitsForNode } from '../pending.ts';
import type { Move, Outcome, Target } from '../types.ts';
import { belongsTo, targetOf } from './owner.ts';

/** Long enough for victims to stop and for a rollout to get going, and short of the eviction from a lost node. */
const HORIZON = 2 * MINUTE;

export interface Future {
  readonly fork: Cluster;
  /** By uid. */
  readonly pods: ReadonlyMap<string, Pod>;
  readonly preempted: ReadonlySet<string>;
}

const podsByUid = ({ store }: Cluster): Map<string, Pod> =>
  new Map([...store.all('Pod').values()].map((pod) => [pod.metadata.uid, pod]));
const hasStarted = ({ status }: Pod): boolean => status.phase === 'Running' || status.phase === 'Succeeded';
const holdsPlace = (pod: Pod | undefined): boolean =>
  Boolean(pod?.spec.nodeName) && !pod?.metadata.deletionTimestamp && pod?.status.phase !== 'Failed';
/** A kubelet has taken it, which none does on a node that is down. */
const isTaken = (pod: Pod): boolean => holdsPlace(pod) && (hasStarted(pod) || Boolean(pod.status.containerStatuses));

/** Does something to a fork and lets time pass. Nothing, if `act` fails. */
export async function futureOf(
  start: Cluster,
  act: (fork: Cluster) => Promise<boolean> | boolean,
): Promise<Future | undefined> {
  const fork = start.fork();
  await fork.customSchedulers.load();
  const preempted = new Set<string>();
  fork.store.watch('Pod', ({ object }) => {
    if (findCondition(object, 'DisruptionTarget')?.reason === PREEMPTION_REASON) preempted.add(object.metadata.uid);
  });
  if (!(await act(fork))) return undefined;
  fork.sim.advance(HORIZON);
  return { fork, pods: podsByUid(fork), preempted };
}

/** Judges futures of one Pending pod against the one in which nothing is done. */
export class Judge {
  readonly #pod: Pod;
  readonly #target: Target;
  readonly #before: ReadonlyMap<string, Pod>;
  readonly #idle: Future;

  constructor(start: Cluster, pod: Pod, target: Target, idle: Future) {
    this.#pod = pod;
    this.#target = target;
    this.#before = podsByUid(start);
    this.#idle = idle;
  }

  /** The target's pods. */
  family({ fork, pods }: Future): Pod[] {
    return [...pods.values()].filter((pod) => belongsTo(fork, pod, this.#target));
  }

  /** Nothing, if the pod is no better off. */
  outcome(future: Future): Outcome | undefined {
    const pod = future.pods.get(this.#pod.metadata.uid) ?? this.#successor(future);
    if (!pod?.spec.nodeName || !isTaken(pod)) return undefined;
    return { node: pod.spec.nodeName, starts: hasStarted(pod), moves: this.#moves(future, pod) };
  }

  #successor(future: Future): Pod | undefined {
    const [now, otherwise] = [this.family(future), this.family(this.#idle)];
    const fresh = now.filter((pod) => !this.#before.has(pod.metadata.uid));
    const namesake = fresh.find(({ metadata }) => metadata.name === this.#pod.metadata.name);
    if (namesake) return namesake;
    // A rollout that only swaps one Pending pod for another has fixed nothing.
    const isBetter = !now.some(waitsForNode) || now.filter(isTaken).length > otherwise.filter(isTaken).length;
    const taken = isBetter ? fresh.filter(isTaken) : [];
    const held = new Set(otherwise.map(({ spec }) => spec.nodeName));
    return taken.find(({ spec }) => !held.has(spec.nodeName)) ?? taken[0];
  }

  #moves({ fork, pods, preempted }: Future, subject: Pod): Move[] {
    const idle = this.#idle.pods;
    const moves: Move[] = [];
    const familyOf = (cluster: Cluster, pod: Pod): string => JSON.stringify(targetOf(cluster, pod));
    const fresh = [...pods.values()].filter((pod) => !this.#before.has(pod.metadata.uid) && pod !== subject);
    const freshAnyway = [...idle.values()].filter((pod) => !this.#before.has(pod.metadata.uid));
    /** Takes out of `fresh` a pod of the same workload. */
    const claim = (pod: Pod, suits: (other: Pod) => boolean): Pod | undefined => {
      const family = controllerOf(pod) && familyOf(this.#idle.fork, pod);
      const index = family ? fresh.findIndex((other) => suits(other) && familyOf(fork, other) === family) : -1;
      return index < 0 ? undefined : fresh.splice(index, 1)[0];
    };
    for (const pod of freshAnyway) claim(pod, (other) => holdsPlace(other) === holdsPlace(pod));
    for (const [uid, old] of this.#before) {
      if (uid === this.#pod.metadata.uid) continue;
      const [pod, after, otherwise] = [keyOf(old), pods.get(uid), idle.get(uid)];
      if (holdsPlace(otherwise) && !holdsPlace(after)) {
        moves.push({ kind: preempted.has(uid) ? 'preempted' : claim(old, holdsPlace) ? 'replaced' : 'removed', pod });
      } else if (otherwise && waitsForNode(otherwise) && after?.spec.nodeName) {
        moves.push({ kind: 'placed', pod, node: after.spec.nodeName });
      } else if (after && waitsForNode(after) && belongsTo(fork, after, this.#target)) fresh.push(after);
    }
    for (const pod of fresh) {
      const node = pod.spec.nodeName;
      moves.push(node ? { kind: 'placed', pod: keyOf(pod), node } : { kind: 'pending', pod: keyOf(pod) });
    }
    return moves;
  }
}
