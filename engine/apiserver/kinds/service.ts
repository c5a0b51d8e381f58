import { keyOf } from '../../api/objects.ts';
import type { Service, ServicePort } from '../../api/types/index.ts';
import { hash } from '../../sim/random.ts';
import { ApiError, invalid } from '../errors.ts';
import type { WriteRequest } from '../request.ts';

const DEFAULT_RANGE = '10.96.0.0/16';
const NODE_PORTS = { first: 30000, last: 32767 };
/** Addresses and ports at the bottom of each range are kept for those who ask for one by number. */
const STATIC_BAND = { addresses: 257, ports: 86 };

function toNumber(ip: string): number {
  return ip.split('.').reduce((sum, part) => sum * 256 + Number(part), 0);
}

function toAddress(value: number): string {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 255).join('.');
}

export function isIPv4(text: string): boolean {
  return /^(\d{1,3}\.){3}\d{1,3}$/.test(text) && text.split('.').every((part) => Number(part) < 256);
}

/** The first free number in [from, to], starting at a place that looks random and wrapping round. */
function firstFree(from: number, to: number, start: number, isTaken: (n: number) => boolean): number {
  const size = to - from + 1;
  for (let step = 0; step < size; step++) {
    const candidate = from + ((start + step) % size);
    if (!isTaken(candidate)) return candidate;
  }
  throw new ApiError('InternalError', 'Internal error occurred: range is full');
}

function allocateAddress(service: Service, others: Service[], start: number, range: string): void {
  const { spec } = service;
  const [network = '', bits] = range.split('/');
  const [base, size] = [toNumber(network), 2 ** (32 - Number(bits))];
  const taken = new Set(others.map((other) => other.spec.clusterIP));
  const wanted = spec.clusterIP;
  if (wanted && isIPv4(wanted)) {
    const refuse = (problem: string): ApiError =>
      invalid(service, [`spec.clusterIPs: Invalid value: ["${wanted}"]: failed to allocate IP ${wanted}: ${problem}`]);
    if (taken.has(wanted)) throw refuse('provided IP is already allocated');
    if (toNumber(wanted) <= base || toNumber(wanted) >= base + size - 1) {
      throw refuse(`the provided IP (${wanted}) is not in the valid range. The range of valid IPs is ${range}`);
    }
  }
  const first = base + Math.min(STATIC_BAND.addresses, size / 2);
  spec.clusterIP ??= toAddress(firstFree(first, base + size - 2, start, (n) => taken.has(toAddress(n))));
  spec.clusterIPs = [spec.clusterIP];
  spec.ipFamilies ??= ['IPv4'];
  spec.ipFamilyPolicy ??= 'SingleStack';
}

function allocateNodePorts(service: Service, old: Service | undefined, others: Service[], start: number): void {
  const { first, last } = NODE_PORTS;
  const taken = new Set(others.flatMap(({ spec }) => spec.ports?.map((port) => port.nodePort) ?? []));
  const own = new Set(service.spec.ports?.map((port) => port.nodePort));
  const allocate = (port: ServicePort, index: number): ServicePort => {
    const refuse = (problem: string): ApiError =>
      invalid(service, [`spec.ports[${index}].nodePort: Invalid value: ${port.nodePort}: provided port is ${problem}`]);
    if (port.nodePort !== undefined) {
      if (taken.has(port.nodePort)) throw refuse('already allocated');
      if (port.nodePort >= first && port.nodePort <= last) return port;
      throw refuse(`not in the valid range. The range of valid ports is ${first}-${last}`);
    }
    const kept = old?.spec.ports?.find(({ name, nodePort }) => name === port.name && !own.has(nodePort))?.nodePort;
    const nodePort = kept ?? firstFree(first + STATIC_BAND.ports, last, start, (n) => taken.has(n) || own.has(n));
    own.add(nodePort);
    return { ...port, nodePort };
  };
  service.spec.ports &&= service.spec.ports.map(allocate);
}

export function hasNodePorts({ spec }: Service): boolean {
  return spec.type === 'NodePort' || spec.type === 'LoadBalancer';
}

/** Gives a Service its cluster IP and node ports. An update keeps those it has, and gives up those it cannot use. */
export function prepareService({ object: service, old, sim, store }: WriteRequest<Service>): void {
  const key = keyOf(service);
  const others = [...store.all('Service').values()].filter((other) => keyOf(other) !== key);
  const start = hash(sim.seed, `service/${key}`);
  const spec = { ...service.spec };
  service.spec = spec;
  if (spec.type !== 'ExternalName') {
    spec.clusterIP ??= old?.spec.clusterIP ?? spec.clusterIPs?.[0];
    const range = sim.processes.flag('kube-apiserver', 'service-cluster-ip-range') ?? DEFAULT_RANGE;
    allocateAddress(service, others, start, range);
  } else if (old && spec.clusterIP === old.spec.clusterIP) {
    for (const field of ['clusterIP', 'clusterIPs', 'ipFamilies', 'ipFamilyPolicy'] as const) delete spec[field];
  }
  if (hasNodePorts(service)) allocateNodePorts(service, old, others, start);
  else if (old && hasNodePorts(old)) {
    spec.ports &&= spec.ports.map(({ nodePort: _released, ...port }) => port);
    if (!spec.externalIPs) delete spec.externalTrafficPolicy;
  }
}
