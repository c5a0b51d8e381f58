import { addResources } from './pod-resources.ts';
import { compareQuantities } from './quantity.ts';
import type { PodSpec, QosClass, ResourceList } from './types/index.ts';

const QOS_RESOURCES = ['cpu', 'memory'];

/** Only CPU and memory count, and an amount of zero is no amount. */
function counted(list: ResourceList | undefined): ResourceList {
  const result: ResourceList = {};
  for (const name of QOS_RESOURCES) {
    const amount = list?.[name];
    if (amount !== undefined && compareQuantities(amount, '0') > 0) result[name] = amount;
  }
  return result;
}

/** Pod-level resources, where they are set, decide alone. */
export function qosClass(spec: PodSpec): QosClass {
  const parts = spec.resources ? [spec] : [...spec.containers, ...(spec.initContainers ?? [])];
  let [requests, limits]: [ResourceList, ResourceList] = [{}, {}];
  let allLimited = true;
  for (const { resources } of parts) {
    const own = counted(resources?.limits);
    allLimited &&= QOS_RESOURCES.every((name) => name in own);
    requests = addResources(requests, counted(resources?.requests));
    limits = addResources(limits, own);
  }
  if (QOS_RESOURCES.every((name) => !(name in requests || name in limits))) return 'BestEffort';
  const isFixed = (name: string): boolean => compareQuantities(requests[name] ?? '0', limits[name] ?? '0') === 0;
  return allLimited && QOS_RESOURCES.every(isFixed) ? 'Guaranteed' : 'Burstable';
}
