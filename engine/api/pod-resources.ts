import { lookup } from './objects.ts';
import { isSidecar } from './pods.ts';
import { addQuantities, compareQuantities, milliValue, quantityValue } from './quantity.ts';
import type { Container, PodSpec, Quantity, ResourceList } from './types/index.ts';

function combine(
  a: ResourceList,
  b: ResourceList | undefined,
  merge: (x: Quantity, y: Quantity) => Quantity,
): ResourceList {
  const result: ResourceList = Object.assign({}, a);
  for (const name in b) {
    const amount = b[name] as Quantity;
    const present = lookup(result, name);
    result[name] = present === undefined ? amount : merge(present, amount);
  }
  return result;
}

export function addResources(a: ResourceList, b: ResourceList | undefined): ResourceList {
  return combine(a, b, addQuantities);
}

export function maxResources(a: ResourceList, b: ResourceList | undefined): ResourceList {
  return combine(a, b, (x, y) => (compareQuantities(y, x) > 0 ? y : x));
}

/** Equality of amounts, however they are written. */
export function sameResources(a: ResourceList = {}, b: ResourceList = {}): boolean {
  const isInB = ([name, amount]: [string, Quantity]): boolean => {
    const other = lookup(b, name);
    return other !== undefined && compareQuantities(amount, other) === 0;
  };
  return Object.keys(a).length === Object.keys(b).length && Object.entries(a).every(isInB);
}

/**
 * The most that a pod's containers need at any one time. App containers and sidecars run together; each
 * init container runs alone, beside the sidecars that started before it.
 */
export function aggregateContainers(
  spec: PodSpec,
  amountOf: (container: Container) => ResourceList | undefined,
): ResourceList {
  let running: ResourceList = {};
  for (const container of spec.containers) {
    const amount = amountOf(container);
    running = spec.containers.length === 1 && amount ? amount : addResources(running, amount);
  }
  if (!spec.initContainers) return running;
  let sidecars: ResourceList = {};
  let peakOfInit: ResourceList = {};
  for (const container of spec.initContainers) {
    const withSidecars = addResources(sidecars, amountOf(container));
    if (isSidecar(container)) {
      running = addResources(running, amountOf(container));
      sidecars = withSidecars;
    }
    peakOfInit = maxResources(peakOfInit, withSidecars);
  }
  return maxResources(running, peakOfInit);
}

export function isPodLevelResource(name: string): boolean {
  return name === 'cpu' || name === 'memory' || name.startsWith('hugepages-');
}

function withPodLevel(containers: ResourceList, podLevel: ResourceList | undefined): ResourceList {
  if (!podLevel) return containers;
  return {
    ...containers,
    ...Object.fromEntries(Object.entries(podLevel).filter(([name]) => isPodLevelResource(name))),
  };
}

/** What a pod reserves on its node. `assumed` stands in for a container's missing requests. */
export function podRequests(spec: PodSpec, assumed?: ResourceList): ResourceList {
  const containers = aggregateContainers(spec, ({ resources }) =>
    assumed ? { ...assumed, ...resources.requests } : resources.requests,
  );
  const requests = withPodLevel(containers, spec.resources?.requests);
  return spec.overhead ? addResources(requests, spec.overhead) : requests;
}

/** Overhead raises only the limits that are set. */
export function podLimits(spec: PodSpec): ResourceList {
  const limits = withPodLevel(
    aggregateContainers(spec, ({ resources }) => resources.limits),
    spec.resources?.limits,
  );
  const overhead = Object.entries(spec.overhead ?? {}).filter(([name]) => milliValue(lookup(limits, name) ?? '0') > 0);
  return addResources(limits, Object.fromEntries(overhead));
}

/** The unit that the scheduler and the kubelet count in: millicores for CPU, whole units for the rest. */
export function resourceAmount(list: ResourceList | undefined, name: string): number {
  const quantity = lookup(list, name);
  if (quantity === undefined) return 0;
  return name === 'cpu' ? milliValue(quantity) : quantityValue(quantity);
}
