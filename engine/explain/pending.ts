import { findCondition } from '../api/conditions.ts';
import { compareStrings } from '../api/objects.ts';
import type { Pod } from '../api/types/index.ts';
import { DEFAULT_SCHEDULER } from '../api/well-known.ts';
import { unsimulatedNeeds } from '../apiserver/kinds/warnings.ts';
import { Store } from '../apiserver/store.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { heldBecause } from '../import/held.ts';
import { Cache } from '../scheduler/cache/cache.ts';
import { type PodInfo, podInfoOf } from '../scheduler/cache/pod-info.ts';
import type { PluginName } from '../scheduler/decision.ts';
import { Filters, type Nominations } from '../scheduler/filtering.ts';
import { DEFAULT_PROFILE } from '../scheduler/profile.ts';
import { Simulation } from '../sim/simulation.ts';
import { grouped } from './groups.ts';
import { type Check, cordon, nodeAffinity, ports, resources, taints } from './node-checks.ts';
import { podAffinity, spread } from './pod-checks.ts';
import type { Blocker, Diagnosis } from './types.ts';

const CHECKS: Partial<Record<PluginName, Check>> = {
  NodeUnschedulable: cordon,
  TaintToleration: taints,
  NodeAffinity: nodeAffinity,
  NodePorts: ports,
  NodeResourcesFit: resources,
  PodTopologySpread: spread,
  InterPodAffinity: podAffinity,
};

export function waitsForNode({ metadata, spec, status }: Pod): boolean {
  return !spec.nodeName && !metadata.deletionTimestamp && status.phase === 'Pending';
}

function schedulerBlocker(cluster: Cluster, pod: Pod): Blocker | undefined {
  const scheduler = pod.spec.schedulerName;
  const { reason, message } = findCondition(pod, 'PodScheduled') ?? {};
  const profile = cluster.scheduler.profileFor(scheduler);
  const error = profile && (profile.filterError ?? profile.bindingError ?? (reason === 'SchedulerError' && message));
  if (error) return { kind: 'brokenProfile', scheduler, error, chapter: 'multiple-schedulers' };
  if (profile) return undefined;
  if (cluster.customSchedulers.has(scheduler))
    return { kind: 'customScheduler', scheduler, chapter: 'write-a-scheduler' };
  if (scheduler !== DEFAULT_SCHEDULER) return { kind: 'unknownScheduler', scheduler, chapter: 'multiple-schedulers' };
  return cluster.sim.processes.find('kube-scheduler')
    ? { kind: 'noProfile', scheduler, chapter: 'multiple-schedulers' }
    : { kind: 'schedulerDown', chapter: 'scheduler' };
}

function blockersOf(cluster: Cluster, pod: Pod): Blocker[] {
  const { spec } = pod;
  const recorded = heldBecause(cluster, pod);
  const gates = (spec.schedulingGates ?? []).map(({ name }) => name);
  const blockers: (Blocker | undefined | false)[] = [
    gates.length > 0 && { kind: 'gates', gates, chapter: 'editing' },
    recorded !== undefined && { kind: 'imported', recorded, chapter: 'scheduler' },
    schedulerBlocker(cluster, pod),
    cluster.store.all('Node').size === 0 && { kind: 'noNodes', chapter: 'scheduler' },
  ];
  return blockers.flatMap((blocker) => blocker || []);
}

function nominationsBeside(pod: Pod, { store }: Cluster): Nominations {
  const byNode = new Map<string, PodInfo[]>();
  for (const other of store.all('Pod').values()) {
    const node = other.status.nominatedNodeName;
    if (!node || !waitsForNode(other) || other.spec.schedulerName !== pod.spec.schedulerName) continue;
    byNode.set(node, [...(byNode.get(node) ?? []), podInfoOf(other)]);
  }
  return byNode;
}

/** Every rule that each node fails now, under the pod's own profile, or the default one if none serves it. */
export function diagnose(cluster: Cluster, pod: Pod): Diagnosis {
  const profile = cluster.scheduler.profileFor(pod.spec.schedulerName) ?? DEFAULT_PROFILE;
  // A cache watches its store for good, so this one gets a copy.
  const [info, cache] = [podInfoOf(pod), new Cache(new Store(new Simulation(cluster.snapshot())))];
  const filters = new Filters(info, { ...profile, filterError: undefined }, cache, nominationsBeside(pod, cluster));
  const checks = profile.filters.map((plugin) => ({
    filter: plugin.filter?.(info, cache),
    explain: CHECKS[plugin.name]?.({ info, plugin, profile, cache }),
  }));
  const nodes = cache.list.nodes
    .map((node) => {
      const obstacles = checks.flatMap(({ filter, explain }) => (filter?.check(node) && explain?.(node)) || []);
      // What is left is the room that the scheduler holds for nominated pods.
      if (obstacles.length === 0 && filters.check(node)) obstacles.push({ kind: 'reserved', chapter: 'priority' });
      return { name: node.name, obstacles };
    })
    .sort((a, b) => compareStrings(a.name, b.name));
  const notSimulated = unsimulatedNeeds(pod.spec);
  return { blockers: blockersOf(cluster, pod), nodes, groups: grouped(nodes), notSimulated };
}
