import { compareStrings } from '../../api/objects.ts';
import { isSidecar, isTerminal } from '../../api/pods.ts';
import { hasLabels } from '../../api/selectors.ts';
import type { EndpointPort, Labels, ObjectReference, Pod, Service, ServicePort } from '../../api/types/index.ts';

/** A Service with no selector leaves its endpoints to the user. */
export function selectorOf({ spec }: Service): Labels | undefined {
  return spec.type === 'ExternalName' ? undefined : spec.selector;
}

export function isAddressable(pod: Pod): boolean {
  return Boolean(pod.status.podIP) && !isTerminal(pod);
}

export function isBackend(service: Service, pod: Pod): boolean {
  const selector = selectorOf(service);
  return selector !== undefined && isAddressable(pod) && hasLabels(selector, pod.metadata.labels);
}

export function podReference({ metadata: { name, namespace, uid } }: Pod): ObjectReference {
  return { kind: 'Pod', name, namespace, uid };
}

/** The Service's labels, as both kinds of endpoints repeat them. */
export function inheritedLabels({ metadata, spec }: Service): Labels {
  return { ...metadata.labels, ...(spec.clusterIP === 'None' && { 'service.kubernetes.io/headless': '' }) };
}

function targetPortOn({ spec }: Pod, { targetPort, protocol }: ServicePort): number | undefined {
  if (typeof targetPort === 'number') return targetPort;
  return [...spec.containers, ...(spec.initContainers?.filter(isSidecar) ?? [])]
    .flatMap(({ ports = [] }) => ports)
    .find((port) => port.name === targetPort && port.protocol === protocol)?.containerPort;
}

export interface PortGroup {
  readonly ports: EndpointPort[];
  readonly pods: Pod[];
}

/** Groups pods by the ports that they serve, since a named target port may differ from pod to pod. */
export function groupByPorts(service: Service, pods: readonly Pod[]): PortGroup[] {
  const groups = new Map<string, PortGroup>();
  for (const pod of pods.toSorted(
    (a, b) =>
      compareStrings(a.status.podIP ?? '', b.status.podIP ?? '') || compareStrings(a.metadata.name, b.metadata.name),
  )) {
    const ports = (service.spec.ports ?? []).flatMap((servicePort) => {
      const port = targetPortOn(pod, servicePort);
      return port === undefined ? [] : [{ name: servicePort.name, port, protocol: servicePort.protocol }];
    });
    const id = portsId(ports);
    const group = groups.get(id) ?? { ports, pods: [] };
    group.pods.push(pod);
    groups.set(id, group);
  }
  return [...groups.values()];
}

export function portsId(ports: readonly EndpointPort[] | null): string {
  return ports?.map(({ name = '', port, protocol }) => `${name}:${port}/${protocol}`).join() ?? '';
}
