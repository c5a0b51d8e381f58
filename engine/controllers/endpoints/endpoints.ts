import { sameValue } from '../../api/objects.ts';
import { isReady } from '../../api/pods.ts';
import type { EndpointAddress, Pod, Service } from '../../api/types/index.ts';
import type { Context } from '../../apiserver/context.ts';
import { nonEmpty, withMetadata } from '../common/metadata.ts';
import { inheritedLabels, type PortGroup, podReference } from './backends.ts';

const MAX_ADDRESSES = 1000;
const OVER_CAPACITY = 'endpoints.kubernetes.io/over-capacity';

function addressOf(pod: Pod): EndpointAddress {
  return { ip: pod.status.podIP ?? '', nodeName: pod.spec.nodeName, targetRef: podReference(pod) };
}

/** Writes the Endpoints object, which has the Service's name and leaves terminating pods out. */
export function syncEndpoints({ api, store }: Context, service: Service, groups: readonly PortGroup[]): void {
  const { name, namespace } = service.metadata;
  const { publishNotReadyAddresses: publishesAll } = service.spec;
  let room = MAX_ADDRESSES;
  const addressesOf = (pods: Pod[]): EndpointAddress[] | undefined => {
    const fitting = pods.slice(0, Math.max(0, room));
    room -= pods.length;
    return nonEmpty(fitting.map(addressOf));
  };
  const subsets = nonEmpty(
    groups.flatMap(({ ports, pods }) => {
      if (ports.length === 0 && service.spec.ports?.length) return [];
      const listed = pods.filter((pod) => publishesAll || !pod.metadata.deletionTimestamp);
      const addresses = addressesOf(listed.filter((pod) => publishesAll || isReady(pod)));
      const notReadyAddresses = addressesOf(listed.filter((pod) => !publishesAll && !isReady(pod)));
      return addresses || notReadyAddresses ? [{ addresses, notReadyAddresses, ports: nonEmpty(ports) }] : [];
    }),
  );
  const labels = { ...inheritedLabels(service), 'endpoints.kubernetes.io/managed-by': 'endpoint-controller' };
  const existing = store.get('Endpoints', name, namespace);
  const { [OVER_CAPACITY]: _, ...others } = existing?.metadata.annotations ?? {};
  const marked = room < 0 ? { ...others, [OVER_CAPACITY]: 'truncated' } : others;
  const annotations = Object.keys(marked).length > 0 ? marked : undefined;
  if (!existing) {
    api.create({ kind: 'Endpoints', metadata: { name, namespace, labels, annotations }, subsets });
    return;
  }
  const next = withMetadata({ ...existing, subsets }, { labels, annotations });
  if (!sameValue(existing, next)) api.update(next);
}
