import { controllerOf, controllerReference, lookup, sameValue } from '../../api/objects.ts';
import { isReady } from '../../api/pods.ts';
import type { EndpointSlice, Pod, Service } from '../../api/types/index.ts';
import { ZONE_LABEL } from '../../api/well-known.ts';
import type { Context } from '../../apiserver/context.ts';
import { withMetadata } from '../common/metadata.ts';
import { inheritedLabels, type PortGroup, podReference, portsId } from './backends.ts';

const MAX_PER_SLICE = 100;
const MANAGED_BY = 'endpointslice.kubernetes.io/managed-by';
const MANAGER = 'endpointslice-controller.k8s.io';

type Endpoint = NonNullable<EndpointSlice['endpoints']>[number];
type Content = Pick<EndpointSlice, 'ports' | 'endpoints'>;

/** The name of the Service that this controller keeps the slice for. */
export function managedFor(slice: EndpointSlice): string | undefined {
  return slice.metadata.labels?.[MANAGED_BY] === MANAGER ? controllerOf(slice)?.name : undefined;
}

function endpointOf({ store }: Context, service: Service, pod: Pod): Endpoint {
  const { nodeName } = pod.spec;
  const [serving, terminating] = [isReady(pod), pod.metadata.deletionTimestamp !== undefined];
  return {
    addresses: [pod.status.podIP ?? ''],
    conditions: { ready: service.spec.publishNotReadyAddresses || (serving && !terminating), serving, terminating },
    nodeName,
    targetRef: podReference(pod),
    zone: lookup(store.get('Node', nodeName ?? '')?.metadata.labels, ZONE_LABEL),
  };
}

/** Leaves each pod in the slice that it is in, and puts newcomers where there is room. The rest need new slices. */
function pack(pods: readonly Pod[], slices: readonly EndpointSlice[]): Pod[][] {
  const unplaced = new Map(pods.map((pod) => [pod.metadata.uid, pod]));
  const bins = slices.map(({ endpoints }) =>
    (endpoints ?? []).flatMap(({ targetRef }) => {
      const pod = unplaced.get(targetRef?.uid ?? '');
      return pod && unplaced.delete(pod.metadata.uid) ? [pod] : [];
    }),
  );
  for (const pod of unplaced.values()) {
    const bin = bins.find(({ length }) => length < MAX_PER_SLICE);
    if (bin) bin.push(pod);
    else bins.push([pod]);
  }
  return bins;
}

export function syncSlices(
  context: Context,
  service: Service,
  groups: readonly PortGroup[],
  existing: EndpointSlice[],
): void {
  const { api } = context;
  const { name, namespace } = service.metadata;
  const labels = { ...inheritedLabels(service), [MANAGED_BY]: MANAGER, 'kubernetes.io/service-name': name };
  const spare = new Set(existing);
  const update = (slice: EndpointSlice, content: Content): void => {
    spare.delete(slice);
    const next = withMetadata({ ...slice, ...content }, { labels });
    if (!sameValue(slice, next)) api.update(next);
  };

  // A Service with no endpoints keeps one empty slice.
  const homeless: Content[] = groups.length === 0 ? [{ ports: null, endpoints: null }] : [];
  for (const group of groups) {
    const ports = group.ports.map((port) => ({ ...port, name: port.name ?? '' }));
    const slices = existing.filter((slice) => portsId(slice.ports) === portsId(ports));
    for (const [i, pods] of pack(group.pods, slices).entries()) {
      if (pods.length === 0) continue;
      const content = {
        ports: ports.length > 0 ? ports : null,
        endpoints: pods.map((pod) => endpointOf(context, service, pod)),
      };
      const slice = slices[i];
      if (slice) update(slice, content);
      else homeless.push(content);
    }
  }
  for (const content of homeless) {
    const [slice] = spare;
    const metadata = { generateName: `${name}-`, namespace, labels, ownerReferences: [controllerReference(service)] };
    if (slice) update(slice, content);
    else api.create({ kind: 'EndpointSlice', metadata, addressType: 'IPv4', ...content });
  }
  for (const slice of spare) api.delete(slice);
}
