// The kernel's OOM killer. It acts the instant that a cgroup or the machine runs out, with or without a kubelet.
import { resourceAmount } from '../api/pod-resources.ts';
import type { Simulation } from '../sim/simulation.ts';
import { isCritical } from './admission.ts';
import { type ContainerCgroup, loadsOf, type PodCgroup } from './cgroups.ts';
import { exceedsAt, memoryAt } from './load.ts';
import { allContainers, OOM_KILLED, type PodRun, type Runs } from './runs.ts';

const GUARANTEED = -997;
const BEST_EFFORT = 1000;

/** Containers that share `limit` bytes. */
export interface MemoryScope {
  readonly pods: readonly PodCgroup[];
  readonly limit: number;
  /** When they may pass it. */
  readonly dueAt: number;
  /** Whether the machine itself runs out, and not a cgroup. */
  readonly isWholeNode: boolean;
}

/** The scope that runs out first, and of several at once the innermost. */
export function firstToRunOut(
  pods: readonly PodCgroup[],
  limits: { pods: number; machine: number },
  now: number,
): MemoryScope {
  const scope = (members: readonly PodCgroup[], limit: number, isWholeNode = false): MemoryScope => ({
    pods: members,
    limit,
    dueAt: exceedsAt(loadsOf(members), limit, now),
    isWholeNode,
  });
  const limited = pods.flatMap((pod) => [
    ...pod.containers.flatMap((one) =>
      one.memoryLimit ? scope([{ ...pod, containers: [one] }], one.memoryLimit) : [],
    ),
    ...(pod.memoryLimit ? [scope([pod], pod.memoryLimit)] : []),
  ]);
  return [...limited, scope(pods, limits.pods, limits.pods === limits.machine)].reduce((first, each) =>
    each.dueAt < first.dueAt ? each : first,
  );
}

/** The `oom_score_adj` that the kubelet gives a container. */
function oomScoreAdjust(run: PodRun, { qos }: PodCgroup, name: string, capacity: number): number {
  const isNodeCritical = isCritical(run) && run.pod.spec.priorityClassName === 'system-node-critical';
  if (isNodeCritical || qos === 'Guaranteed') return GUARANTEED;
  if (qos === 'BestEffort') return BEST_EFFORT;
  const { containers } = run.pod.spec;
  const requestOf = (wanted: string): number =>
    resourceAmount(allContainers(run.pod).find((each) => each.name === wanted)?.resources.requests, 'memory');
  // A sidecar is at least as safe as the app container that requests least.
  const isSidecar = run.pod.spec.initContainers?.some((each) => each.name === name && each.restartPolicy === 'Always');
  const request = Math.max(requestOf(name), isSidecar ? Math.min(...containers.map((c) => requestOf(c.name))) : 0);
  return Math.min(Math.max(1000 - Math.floor((1000 * request) / capacity), 1000 + GUARANTEED), BEST_EFFORT - 1);
}

export interface OomVictim {
  readonly run: PodRun;
  readonly name: string;
}

/** The container with the highest score: its memory, plus its adjustment in thousandths of what has run out. */
export function chooseOomVictim(sim: Simulation, runs: Runs, scope: MemoryScope, capacity: number): OomVictim {
  const members = scope.pods.flatMap((pod) => pod.containers.map((container) => ({ pod, container })));
  const wanted = ({ load }: ContainerCgroup): number => memoryAt(load, sim.now);
  // What does not fit was never allocated, and it is the latest to ask that goes short.
  const latest = members.reduce((a, b) => (b.container.load.since >= a.container.load.since ? b : a));
  const shortfall = members.reduce((sum, { container }) => sum + wanted(container), 0) - scope.limit;
  const scored = members.flatMap((member) => {
    const { pod, container } = member;
    const run = runs.get(pod.runId);
    if (!run) return [];
    const held = Math.max(0, wanted(container) - (member === latest ? shortfall : 0));
    const adjust = oomScoreAdjust(run, pod, container.name, capacity);
    return { run, name: container.name, score: held + (adjust * (scope.isWholeNode ? capacity : scope.limit)) / 1000 };
  });
  const highest = Math.max(...scored.map(({ score }) => score));
  const tied = scored.filter(({ score }) => score === highest);
  return sim.choose(tied, `oom/${latest.pod.runId}/${sim.now}`);
}

export function oomKilled({ run, name }: OomVictim, now: number): PodRun {
  const specs = allContainers(run.pod);
  const containers = run.containers.map((each, index) =>
    specs[index]?.name === name && each.current
      ? { ...each, current: { ...each.current, ...OOM_KILLED, endsAt: now } }
      : each,
  );
  return { ...run, containers };
}
