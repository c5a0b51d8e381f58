import type { EndpointAddress, EndpointPort, EndpointSlice, Endpoints, Service } from '../../api/types/index.ts';
import type { Cluster } from '../../cluster/cluster.ts';
import { identity, indent, inlineLabels, type Lines, labelsAndAnnotations, optional, section, table } from './lines.ts';

const ENDPOINTS_SHOWN = 3;

function readyEndpoints(slices: EndpointSlice[], portName: string): string {
  if (slices.length === 0) return '<none>';
  const all = slices.flatMap(({ ports, endpoints }) => {
    const ready = (endpoints ?? [])
      .filter(({ conditions }) => conditions.ready ?? true)
      .map(({ addresses }) => addresses[0]);
    if (!ports?.length) return ready;
    return ports.filter(({ name = '' }) => name === portName).flatMap(({ port }) => ready.map((ip) => `${ip}:${port}`));
  });
  const shown = all.slice(0, ENDPOINTS_SHOWN).join(',');
  return all.length > ENDPOINTS_SHOWN ? `${shown} + ${all.length - ENDPOINTS_SHOWN} more...` : shown;
}

export function describeService(service: Service, { store }: Cluster): Lines {
  const { metadata, spec } = service;
  const slices = store
    .list('EndpointSlice', metadata.namespace)
    .filter((slice) => slice.metadata.labels?.['kubernetes.io/service-name'] === metadata.name);
  return [
    identity(service),
    labelsAndAnnotations(service),
    `Selector:\t${inlineLabels(spec.selector)}`,
    `Type:\t${spec.type}`,
    optional('IP Family Policy', spec.ipFamilyPolicy),
    `IP Families:\t${spec.ipFamilies?.join(',') || '<none>'}`,
    `IP:\t${spec.clusterIP ?? ''}`,
    `IPs:\t${spec.clusterIPs?.join(',') || '<none>'}`,
    optional('External IPs', spec.externalIPs?.join(',')),
    optional('External Name', spec.externalName),
    spec.ports?.map(({ name = '', port, targetPort, nodePort, protocol }) => [
      `Port:\t${name || '<unset>'}\t${port}/${protocol}`,
      `TargetPort:\t${targetPort}/${protocol}`,
      nodePort !== undefined && `NodePort:\t${name || '<unset>'}\t${nodePort}/${protocol}`,
      `Endpoints:\t${readyEndpoints(slices, name)}`,
    ]),
    `Session Affinity:\t${spec.sessionAffinity ?? ''}`,
    optional('External Traffic Policy', spec.externalTrafficPolicy),
    optional('Internal Traffic Policy', spec.internalTrafficPolicy),
  ];
}

function describePorts(ports: EndpointPort[] | null | undefined): Lines {
  if (!ports?.length) return undefined;
  const rows = ports.map(({ name, port, protocol }) => `${name || '<unset>'}\t${port ?? '<unset>'}\t${protocol}`);
  return section('Ports', table('Name\tPort\tProtocol', rows));
}

export function describeEndpoints(endpoints: Endpoints): Lines {
  const list = (addresses: EndpointAddress[] = []): string => addresses.map(({ ip }) => ip).join(',') || '<none>';
  return [
    identity(endpoints),
    labelsAndAnnotations(endpoints),
    'Subsets:',
    endpoints.subsets?.map(({ addresses, notReadyAddresses, ports }) => [
      indent(`Addresses:\t${list(addresses)}`, `NotReadyAddresses:\t${list(notReadyAddresses)}`, describePorts(ports)),
      '',
    ]),
  ];
}

export function describeEndpointSlice(slice: EndpointSlice): Lines {
  const endpoints = slice.endpoints?.map(({ addresses, conditions, targetRef, nodeName, zone }) => [
    `- Addresses:\t${addresses.join(', ') || '<none>'}`,
    indent(
      section('Conditions', `Ready:\t${conditions.ready ?? '<unset>'}`),
      'Hostname:\t<unset>',
      targetRef && `TargetRef:\t${targetRef.kind}/${targetRef.name}`,
      `NodeName:\t${nodeName ?? '<unset>'}`,
      `Zone:\t${zone ?? '<unset>'}`,
    ),
  ]);
  return [
    identity(slice),
    labelsAndAnnotations(slice),
    `AddressType:\t${slice.addressType}`,
    describePorts(slice.ports) ?? 'Ports: <unset>',
    section('Endpoints', endpoints) || 'Endpoints: <none>',
  ];
}
