import { findCondition, isConditionTrue } from '../../../api/conditions.ts';
import { nodeRoles } from '../../../api/nodes.ts';
import type { Event, Node, Pod } from '../../../api/types/index.ts';
import { age } from '../age.ts';
import { podStatus, summarizePod } from '../pod-status.ts';
import { AGE, type Column, column, NAME, NONE, wide } from './column.ts';

function readinessGates(pod: Pod): string {
  const gates = pod.spec.readinessGates ?? [];
  const passed = gates.filter(({ conditionType }) => isConditionTrue(pod, conditionType));
  return gates.length === 0 ? NONE : `${passed.length}/${gates.length}`;
}

export const POD_COLUMNS: Column<Pod>[] = [
  NAME,
  column('READY', (pod) => {
    const { ready, total } = summarizePod(pod);
    return `${ready}/${total}`;
  }),
  column('STATUS', podStatus),
  column('RESTARTS', (pod, now) => {
    const { restarts, lastRestart } = summarizePod(pod);
    return restarts > 0 && lastRestart ? `${restarts} (${age(lastRestart, now)} ago)` : restarts;
  }),
  AGE,
  wide('IP', ({ status }) => status.podIPs?.[0]?.ip || status.podIP || NONE),
  wide('NODE', ({ spec }) => spec.nodeName || NONE),
  wide('NOMINATED NODE', ({ status }) => status.nominatedNodeName || NONE),
  wide('READINESS GATES', readinessGates),
];

/** A node's STATUS column. */
function nodeStatus(node: Node): string {
  const ready = findCondition(node, 'Ready');
  const status = !ready ? 'Unknown' : ready.status === 'True' ? 'Ready' : 'NotReady';
  return node.spec.unschedulable ? `${status},SchedulingDisabled` : status;
}

function address({ status }: Node, wanted: string): string {
  return status.addresses?.find(({ type }) => type === wanted)?.address ?? NONE;
}

export const NODE_COLUMNS: Column<Node>[] = [
  NAME,
  column('STATUS', nodeStatus),
  column('ROLES', (node) => nodeRoles(node).join(',') || NONE),
  AGE,
  column('VERSION', ({ status }) => status.nodeInfo?.kubeletVersion ?? ''),
  wide('INTERNAL-IP', (node) => address(node, 'InternalIP')),
  wide('EXTERNAL-IP', (node) => address(node, 'ExternalIP')),
  wide('OS-IMAGE', ({ status }) => status.nodeInfo?.osImage || '<unknown>'),
  wide('KERNEL-VERSION', ({ status }) => status.nodeInfo?.kernelVersion || '<unknown>'),
  wide('CONTAINER-RUNTIME', ({ status }) => status.nodeInfo?.containerRuntimeVersion || '<unknown>'),
];

function firstSeen({ firstTimestamp, eventTime }: Event): string | null {
  return firstTimestamp ?? eventTime;
}

export const EVENT_COLUMNS: Column<Event>[] = [
  column('LAST SEEN', (event, now) =>
    age(event.series?.lastObservedTime ?? event.lastTimestamp ?? firstSeen(event), now),
  ),
  column('TYPE', ({ type }) => type ?? ''),
  column('REASON', ({ reason }) => reason ?? ''),
  column('OBJECT', ({ involvedObject: { kind = '', name } }) => kind.toLowerCase() + (name ? `/${name}` : '')),
  wide('SUBOBJECT', ({ involvedObject }) => involvedObject.fieldPath ?? ''),
  wide('SOURCE', ({ source, reportingComponent, reportingInstance }) =>
    [source.component || reportingComponent, source.host || reportingInstance].filter(Boolean).join(', '),
  ),
  column('MESSAGE', ({ message }) => message?.trim() ?? ''),
  wide('FIRST SEEN', (event, now) => age(firstSeen(event), now)),
  wide('COUNT', ({ series, count }) => series?.count ?? (count || 1)),
  { ...NAME, wide: true },
];
