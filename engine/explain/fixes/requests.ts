import { aggregateContainers, isPodLevelResource, podRequests, resourceAmount } from '../../api/pod-resources.ts';
import type { Container, PodSpec } from '../../api/types/index.ts';
import { quantityOf, stepOf } from '../amounts.ts';
import type { Edit } from '../types.ts';

/** Lowers only the largest requests, by as little as makes the pod need no more than `room`. */
export function requestWithin(spec: PodSpec, resource: string, room: number): (Edit & { kind: 'request' }) | undefined {
  const [step, overhead] = [stepOf(resource), resourceAmount(spec.overhead, resource)];
  const budget = Math.floor((room - overhead) / step) * step;
  if (budget < 0) return undefined;
  const asked = ({ resources }: Container): number => resourceAmount(resources.requests, resource);
  const totalWith = (cap: number): number => {
    const capped = (container: Container) => ({
      [resource]:
        asked(container) > cap ? quantityOf(resource, cap) : (container.resources.requests?.[resource] ?? '0'),
    });
    return resourceAmount(aggregateContainers(spec, capped), resource);
  };
  let [low, high] = [0, budget / step];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (totalWith(middle * step) <= budget) low = middle;
    else high = middle - 1;
  }
  const cap = low * step;
  const lowered = [...spec.containers, ...(spec.initContainers ?? [])].filter((container) => asked(container) > cap);
  const isPodLevel = isPodLevelResource(resource) && spec.resources?.requests?.[resource] !== undefined;
  return {
    kind: 'request',
    resource,
    from: podRequests(spec)[resource] ?? '0',
    to: quantityOf(resource, overhead + (isPodLevel ? budget : totalWith(cap))),
    containers: Object.fromEntries(lowered.map(({ name }) => [name, quantityOf(resource, cap)])),
    podLevel: isPodLevel ? quantityOf(resource, budget) : undefined,
  };
}
