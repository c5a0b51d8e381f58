import { lookup } from '#engine/api/objects.ts';
import type { Labels } from '#engine/api/types/index.ts';
import { ZONE_LABEL } from '#engine/api/well-known.ts';
import type { ClusterView, NodeView, PodView } from '../worker/view.ts';

export const zoneOf = (node: NodeView): string => node.labels[ZONE_LABEL] ?? '';

/** As in the STATUS column of `kubectl get nodes`, with what else is wrong. */
export function statusesOf({ isReady, isCordoned, hasMemoryPressure }: NodeView): string[] {
  return [
    isReady ? 'Ready' : 'NotReady',
    isCordoned && 'SchedulingDisabled',
    hasMemoryPressure && 'MemoryPressure',
  ].filter((status) => typeof status === 'string');
}

/** The larger of the shares of its CPU and memory that are requested, from 0 to 1. */
export function loadOf({ requested, allocatable }: NodeView): number {
  const share = (name: 'cpu' | 'memory'): number => (allocatable[name] > 0 ? requested[name] / allocatable[name] : 0);
  return Math.min(1, Math.max(share('cpu'), share('memory')));
}

export const isPending = (pod: PodView): boolean => !pod.node && pod.status !== 'Completed' && !pod.isTerminating;

interface Searchable {
  readonly name: string;
  readonly labels: Labels;
  readonly namespace?: string;
  readonly node?: string;
  readonly statuses: readonly string[];
}

function testFor(term: string): (item: Searchable) => boolean {
  const [, field, value = ''] = /^(ns|namespace|status|node):(.*)$/.exec(term.toLowerCase()) ?? [];
  const hasStatus = ({ statuses }: Searchable, start: string): boolean =>
    statuses.some((status) => status.toLowerCase().startsWith(start));
  if (field === 'status') return (item) => hasStatus(item, value);
  if (field) return (item) => item[field === 'node' ? 'node' : 'namespace'] === value;
  const [, key, wanted] = /^(.+?)=(.*)$/.exec(term) ?? [];
  if (key) return ({ labels }) => (wanted ? lookup(labels, key) === wanted : Object.hasOwn(labels, key));
  const word = term.toLowerCase();
  return (item) => item.name.includes(word) || item.namespace === word || hasStatus(item, word);
}

export type Found = Pick<ClusterView, 'nodes' | 'pods'>;

/** What matches every term of a query, with Pending pods first. docs/playground.md lists the terms. */
export function search({ nodes, pods }: Found, query: string): Found {
  const tests = query.split(/\s+/).filter(Boolean).map(testFor);
  const matches = (item: Searchable): boolean => tests.every((test) => test(item));
  const found = pods.filter(({ name, labels, namespace, node, status }) =>
    matches({ name, labels, namespace, node, statuses: [status] }),
  );
  return {
    nodes: nodes.filter((node) =>
      matches({ name: node.name, labels: node.labels, node: node.name, statuses: statusesOf(node) }),
    ),
    pods: [...found.filter(isPending), ...found.filter((pod) => !isPending(pod))],
  };
}
