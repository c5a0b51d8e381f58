// The filters that judge a node by itself. Each stops at nothing, where the scheduler's stop at the first failure.
import { portsConflict } from '../api/host-ports.ts';
import { matchesTerm, requiredTerms } from '../api/node-affinity.ts';
import { keyOf, lookup } from '../api/objects.ts';
import { podRequests, resourceAmount } from '../api/pod-resources.ts';
import { BLOCKING_EFFECTS, isTolerated } from '../api/taints.ts';
import type { Node, NodeSelectorTerm, Taint } from '../api/types/index.ts';
import { NOT_READY_TAINT, OUT_OF_SERVICE_TAINT, UNREACHABLE_TAINT, UNSCHEDULABLE_TAINT } from '../api/well-known.ts';
import type { Cache } from '../scheduler/cache/cache.ts';
import { type NodeInfo, REQUESTED_CPU, REQUESTED_MEMORY } from '../scheduler/cache/node-info.ts';
import type { PodInfo } from '../scheduler/cache/pod-info.ts';
import type { Plugin } from '../scheduler/plugins/plugin.ts';
import type { Profile } from '../scheduler/profile.ts';
import { quantityOf } from './amounts.ts';
import type { Obstacle } from './types.ts';

export interface Subject {
  readonly info: PodInfo;
  readonly plugin: Plugin;
  readonly profile: Profile;
  readonly cache: Cache;
}

/** Sets a plugin's check up for one pod. It is asked only about nodes that the plugin rejects. */
export type Check = (subject: Subject) => (node: NodeInfo) => Obstacle[];

export const cordon: Check = () => () => [{ kind: 'cordoned', chapter: 'maintenance' }];

function chapterOf({ key }: Taint): string {
  if ([NOT_READY_TAINT, UNREACHABLE_TAINT, OUT_OF_SERVICE_TAINT].includes(key)) return 'node-failure';
  return /^node\.kubernetes\.io\/.*-pressure$/.test(key) ? 'pressure' : 'taints';
}

export const taints: Check =
  ({ info: { pod }, profile }) =>
  (node) => {
    // A cordon and its taint are one fact.
    const isCordonTold = node.isCordoned && profile.filters.some(({ name }) => name === 'NodeUnschedulable');
    return node.taints
      .filter((taint) => BLOCKING_EFFECTS.includes(taint.effect) && !isTolerated(taint, pod.spec.tolerations))
      .filter(({ key, effect }) => !(isCordonTold && key === UNSCHEDULABLE_TAINT && effect === 'NoSchedule'))
      .map(({ timeAdded: _when, ...taint }) => ({ kind: 'taint', taint, chapter: chapterOf(taint) }));
  };

function unmetTerms(kind: 'nodeAffinity' | 'addedAffinity', all: NodeSelectorTerm[] = [], node: Node): Obstacle[] {
  if (all.some((term) => matchesTerm(term, node))) return [];
  return all.flatMap(({ matchExpressions = [], matchFields = [] }, term): Obstacle[] => {
    const base = {
      kind,
      term,
      terms: all.length,
      chapter: kind === 'nodeAffinity' ? 'affinity' : 'multiple-schedulers',
    };
    if (matchExpressions.length + matchFields.length === 0) return [base];
    return [
      ...matchExpressions
        .filter((each) => !matchesTerm({ matchExpressions: [each] }, node))
        .map((requirement) => ({ ...base, requirement })),
      ...matchFields
        .filter((each) => !matchesTerm({ matchFields: [each] }, node))
        .map((requirement) => ({ ...base, requirement, isField: true })),
    ];
  });
}

export const nodeAffinity: Check =
  ({ info: { pod }, profile }) =>
  ({ node, labels }) => {
    const added = profile.args.NodeAffinity?.addedAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
    return [
      ...Object.entries(pod.spec.nodeSelector ?? {}).flatMap(([key, value]): Obstacle[] => {
        const found = labels.get(key);
        return found === value ? [] : [{ kind: 'nodeSelector', key, value, here: { found }, chapter: 'labels' }];
      }),
      ...unmetTerms('nodeAffinity', requiredTerms(pod.spec), node),
      ...unmetTerms('addedAffinity', added?.nodeSelectorTerms, node),
    ];
  };

export const ports: Check =
  ({ info }) =>
  (node) =>
    info.ports.flatMap((wanted): Obstacle[] => {
      const holders = [...node.pods].filter((other) => other.ports.some((held) => portsConflict(held, wanted)));
      if (holders.length === 0) return [];
      const { hostPort: port = 0, protocol = 'TCP' } = wanted;
      const here = { pods: holders.map(({ pod }) => keyOf(pod)) };
      return [{ kind: 'hostPort', port, protocol, here, chapter: 'scheduler' }];
    });

function usedOf(resource: string, node: NodeInfo): number {
  if (resource === 'cpu') return node.figure(REQUESTED_CPU);
  return resource === 'memory' ? node.figure(REQUESTED_MEMORY) : (node.others.get(resource) ?? 0);
}

export const resources: Check = ({ info, plugin, cache }) => {
  const [requests, filter] = [podRequests(info.pod.spec), plugin.filter?.(info, cache)];
  // This plugin does name every shortage, and knows which resources its profile ignores.
  return (node) =>
    (filter?.check(node)?.reasons ?? []).map((reason): Obstacle => {
      const { allocatable } = node.node.status;
      const resource = reason.replace('Insufficient ', '');
      const requested = lookup(requests, resource);
      if (requested === undefined)
        return { kind: 'podCount', here: { limit: resourceAmount(allocatable, 'pods') }, chapter: 'resources' };
      const free = quantityOf(resource, resourceAmount(allocatable, resource) - usedOf(resource, node));
      return { kind: 'resource', resource, requested, here: { free }, chapter: 'resources' };
    });
};
