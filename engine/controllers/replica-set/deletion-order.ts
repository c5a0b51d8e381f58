import { isSidecar } from '../../api/pods.ts';
import { parseTime } from '../../api/time.ts';
import type { ContainerStatus, Pod, PodPhase, Time } from '../../api/types/index.ts';
import type { Simulation } from '../../sim/simulation.ts';
import { readySince } from '../common/availability.ts';
import { chooseSome } from '../common/choose.ts';

const DELETION_COST = 'controller.kubernetes.io/pod-deletion-cost';
const PHASES: readonly PodPhase[] = ['Pending', 'Unknown', 'Running'];

/** Ages are compared by their power of two in nanoseconds, so pods of about the same age tie. */
function ageRank(since: Time | undefined, now: number): number {
  const age = since === undefined ? 0 : now - parseTime(since);
  return age > 0 ? Math.floor(Math.log2(age * 1e6)) : -1;
}

function mostRestarts(statuses: readonly ContainerStatus[] = []): number {
  return Math.max(0, ...statuses.map(({ restartCount }) => restartCount));
}

function sidecarStatuses({ spec, status }: Pod): ContainerStatus[] | undefined {
  return status.initContainerStatuses?.filter(({ name }) =>
    spec.initContainers?.some((container) => container.name === name && isSidecar(container)),
  );
}

/**
 * The `count` pods that a scale-down removes. `related` are the active pods of all the ReplicaSets that share
 * this one's controller: the more of them on a node, the sooner a pod there goes.
 */
export function podsToDelete(sim: Simulation, pods: Pod[], related: Pod[], count: number, purpose: string): Pod[] {
  const crowding = new Map<string | undefined, number>();
  for (const { spec } of related) crowding.set(spec.nodeName, (crowding.get(spec.nodeName) ?? 0) + 1);
  const chosen: Pod[][] = [];
  let [tied, wanted] = [pods, count];

  /** Takes the pods that `rank` puts clearly first, and keeps for the next rule those on the boundary. */
  const lowestFirst = (rank: (pod: Pod) => number): void => {
    if (tied.length <= wanted) return;
    const ranks = Float64Array.from(tied, rank);
    const boundary = ranks.toSorted()[wanted - 1] ?? 0;
    const ahead = tied.filter((_, i) => (ranks[i] ?? 0) < boundary);
    chosen.push(ahead);
    wanted -= ahead.length;
    tied = tied.filter((_, i) => ranks[i] === boundary);
  };

  lowestFirst((pod) => (pod.spec.nodeName ? 1 : 0));
  lowestFirst((pod) => PHASES.indexOf(pod.status.phase));
  lowestFirst((pod) => (readySince(pod) ? 1 : 0));
  lowestFirst((pod) => Number(pod.metadata.annotations?.[DELETION_COST]) || 0);
  lowestFirst((pod) => -(crowding.get(pod.spec.nodeName) ?? 0));
  lowestFirst((pod) => ageRank(readySince(pod), sim.now));
  // Between ready times that differ but rank the same, upstream goes straight to the pods' random uids.
  if (new Set(tied.map(readySince)).size === 1) {
    lowestFirst((pod) => -mostRestarts(pod.status.containerStatuses));
    lowestFirst((pod) => -mostRestarts(sidecarStatuses(pod)));
    lowestFirst((pod) => ageRank(pod.metadata.creationTimestamp, sim.now));
  }
  return [...chosen.flat(), ...chooseSome(sim, tied, wanted, purpose)];
}
