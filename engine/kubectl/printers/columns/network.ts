import type { EndpointSlice, Endpoints, Service } from '../../../api/types/index.ts';
import { AGE, type Column, column, formatLabels, NAME, NONE, wide } from './column.ts';

const SHOWN = 3;

function firstFew(items: readonly (string | number)[], whenEmpty: string): string {
  const shown = items.slice(0, SHOWN).join(',');
  return items.length > SHOWN ? `${shown} + ${items.length - SHOWN} more...` : shown || whenEmpty;
}

function externalAddresses({ spec }: Service): string {
  if (spec.type === 'ExternalName') return spec.externalName ?? '';
  return spec.externalIPs?.join(',') || (spec.type === 'LoadBalancer' ? '<pending>' : NONE);
}

export const SERVICE_COLUMNS: Column<Service>[] = [
  NAME,
  column('TYPE', ({ spec }) => spec.type),
  column('CLUSTER-IP', ({ spec }) => spec.clusterIP || NONE),
  column('EXTERNAL-IP', externalAddresses),
  column(
    'PORT(S)',
    ({ spec }) =>
      spec.ports
        ?.map(({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ''}/${protocol}`)
        .join(',') || NONE,
  ),
  AGE,
  wide('SELECTOR', ({ spec }) => formatLabels(spec.selector)),
];

function readyAddresses({ subsets = [] }: Endpoints): string {
  const all = subsets.flatMap(({ addresses = [], ports = [] }) =>
    ports.length === 0
      ? addresses.map(({ ip }) => ip)
      : ports.flatMap(({ port }) => addresses.map(({ ip }) => `${ip}:${port}`)),
  );
  return firstFew(all, subsets.length === 0 ? NONE : '');
}

export const ENDPOINTS_COLUMNS: Column<Endpoints>[] = [NAME, column('ENDPOINTS', readyAddresses), AGE];

export const ENDPOINT_SLICE_COLUMNS: Column<EndpointSlice>[] = [
  NAME,
  column('ADDRESSTYPE', ({ addressType }) => addressType),
  column('PORTS', ({ ports }) => firstFew(ports?.map(({ port, name }) => port ?? name ?? '*') ?? [], '<unset>')),
  column('ENDPOINTS', ({ endpoints }) => firstFew(endpoints?.flatMap(({ addresses }) => addresses) ?? [], '<unset>')),
  AGE,
];
