import type { Event, KubeObject } from '../../api/types/index.ts';
import { MIRROR_POD_ANNOTATION } from '../../api/well-known.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { age } from '../printers/age.ts';
import { type Lines, section, sortedBy } from './lines.ts';

/** `5s`, or `5s (x3 over 2m)` for an event that repeated. */
export function eventInterval(event: Event, now: number): string {
  const first = age(event.eventTime ?? event.firstTimestamp, now);
  const count = event.series?.count ?? event.count ?? 1;
  if (!event.series && count <= 1) return first;
  return `${age(event.series?.lastObservedTime ?? event.lastTimestamp, now)} (x${count} over ${first})`;
}

/** A kubelet knows a static pod by its hash, and its own node by name, and puts those where the uid goes. */
function uidsInEvents({ kind, metadata }: KubeObject): string[] {
  if (kind === 'Node') return [metadata.uid, metadata.name];
  return [metadata.annotations?.[MIRROR_POD_ANNOTATION] ?? metadata.uid];
}

export function eventsAbout(object: KubeObject, { store }: Cluster): Event[] {
  const { name, namespace = '' } = object.metadata;
  const named = [...store.all('Event').values()].filter(
    ({ involvedObject: about }) => about.name === name && (about.namespace ?? '') === namespace,
  );
  return uidsInEvents(object).flatMap((uid) => named.filter((event) => event.involvedObject.uid === uid));
}

export function describeEvents(events: readonly Event[], now: number): Lines {
  if (events.length === 0) return 'Events:\t<none>';
  // The scheduler's events have no lastTimestamp, so they come first.
  const rows = sortedBy(events, (event) => event.lastTimestamp ?? '').map((event) => {
    const from = event.source?.component ?? event.reportingComponent;
    return [event.type, event.reason, eventInterval(event, now), from, event.message.trim()].join('\t');
  });
  return section('Events', 'Type\tReason\tAge\tFrom\tMessage', '----\t------\t----\t----\t-------', rows);
}
