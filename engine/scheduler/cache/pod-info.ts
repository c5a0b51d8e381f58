import { hostPorts } from '../../api/host-ports.ts';
import { isPodLevelResource, podRequests, resourceAmount } from '../../api/pod-resources.ts';
import { reservedSpec } from '../../api/resize.ts';
import type { ContainerPort, Pod, PodSpec, ResourceList } from '../../api/types/index.ts';
import { type AffinityTerm, affinityTerms } from './affinity-terms.ts';

/** Scoring counts a container with no request as this much, so that such pods still spread out. */
export const ASSUMED_REQUESTS: ResourceList = { cpu: '100m', memory: '200Mi' };

/** Millicores, bytes, and whole units of any other resource. */
export interface Amounts {
  readonly cpu: number;
  readonly memory: number;
  readonly others: ReadonlyMap<string, number>;
}

const NO_OTHERS: ReadonlyMap<string, number> = new Map();

export function amountsOf(list: ResourceList = {}): Amounts {
  let others: Map<string, number> | undefined;
  for (const name in list) {
    if (name !== 'cpu' && name !== 'memory') others = (others ?? new Map()).set(name, resourceAmount(list, name));
  }
  return { cpu: resourceAmount(list, 'cpu'), memory: resourceAmount(list, 'memory'), others: others ?? NO_OTHERS };
}

/** What the scheduler needs of a pod, worked out once. */
export interface PodInfo {
  /** Replaced when an update changes nothing else here. */
  pod: Pod;
  readonly requests: Amounts;
  /** The requests as scoring counts them once the pod is on a node. */
  readonly nonZeroRequests: Amounts;
  readonly ports: readonly ContainerPort[];
  readonly terms: readonly AffinityTerm[];
}

function nonZeroRequests(spec: PodSpec, requests: ResourceList): ResourceList {
  if (!Object.keys(spec.resources?.requests ?? {}).some(isPodLevelResource)) return podRequests(spec, ASSUMED_REQUESTS);
  // With pod-level requests, a figure is assumed only for a resource that nothing in the pod asks for.
  return podRequests(spec, Object.fromEntries(Object.entries(ASSUMED_REQUESTS).filter(([name]) => !requests[name])));
}

type Demand = Omit<PodInfo, 'pod' | 'terms'>;

/** By the containers, which replicas share and binding keeps. The other parts of the spec are checked. */
const demands = new WeakMap<PodSpec['containers'], { spec: PodSpec; demand: Demand }>();

function demandOf(spec: PodSpec): Demand {
  const known = demands.get(spec.containers);
  const other = known?.spec;
  if (
    known &&
    other?.initContainers === spec.initContainers &&
    other?.overhead === spec.overhead &&
    other?.resources === spec.resources
  )
    return known.demand;
  const list = podRequests(spec);
  const demand = {
    requests: amountsOf(list),
    nonZeroRequests: amountsOf(nonZeroRequests(spec, list)),
    ports: hostPorts(spec),
  };
  demands.set(spec.containers, { spec, demand });
  return demand;
}

export function podInfoOf(pod: Pod): PodInfo {
  const { requests, nonZeroRequests, ports } = demandOf(reservedSpec(pod));
  return { pod, requests, nonZeroRequests, ports, terms: pod.spec.affinity ? affinityTerms(pod) : [] };
}
