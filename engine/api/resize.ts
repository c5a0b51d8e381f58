// In-place resize: a pod's spec says what it should have, and its status what it has.
import { findCondition } from './conditions.ts';
import { maxResources, sameResources } from './pod-resources.ts';
import { isSidecar } from './pods.ts';
import type { Container, ContainerStatus, Pod, PodSpec, ResourceRequirements } from './types/index.ts';

export const RESIZE_PENDING = 'PodResizePending';
export const RESIZE_IN_PROGRESS = 'PodResizeInProgress';
export const RESIZABLE_RESOURCES = ['cpu', 'memory'] as const;

export function sameRequirements(a: ResourceRequirements, b: ResourceRequirements): boolean {
  return a === b || (sameResources(a.requests, b.requests) && sameResources(a.limits, b.limits));
}

/** The spec with some containers' resources replaced. It is the same spec if no amount changes. */
export function withContainerResources(
  spec: PodSpec,
  resourcesOf: (container: Container, list: 'containers' | 'initContainers') => ResourceRequirements | undefined,
): PodSpec {
  let result = spec;
  for (const list of ['containers', 'initContainers'] as const) {
    const containers = spec[list]?.map((container) => {
      const resources = resourcesOf(container, list);
      return !resources || sameRequirements(resources, container.resources) ? container : { ...container, resources };
    });
    if (containers?.some((each, index) => each !== spec[list]?.[index])) result = { ...result, [list]: containers };
  }
  return result;
}

function reportsResources({ resources }: ContainerStatus): boolean {
  return resources !== undefined;
}

/**
 * The spec that the scheduler and quotas count. Until a resize is done, that is the larger of the old size and the new.
 * A size that the kubelet found infeasible will never be granted, and does not count.
 */
export function reservedSpec(pod: Pod): PodSpec {
  const { containerStatuses, initContainerStatuses } = pod.status;
  if (!containerStatuses?.some(reportsResources) && !initContainerStatuses?.some(reportsResources)) return pod.spec;
  const isInfeasible = findCondition(pod, RESIZE_PENDING)?.reason === 'Infeasible';
  return withContainerResources(pod.spec, (container, list) => {
    const statuses = list === 'containers' ? containerStatuses : isSidecar(container) ? initContainerStatuses : [];
    const { resources, allocatedResources } = statuses?.find(({ name }) => name === container.name) ?? {};
    if (!resources) return undefined;
    const { requests = {}, limits = {} } = isInfeasible ? {} : container.resources;
    return {
      requests: maxResources(maxResources(requests, resources.requests), allocatedResources),
      limits: maxResources(limits, resources.limits),
    };
  });
}
