// What an object costs against a quota, in the quota's names for resources. Admission and the controller share it.

import { podLimits, podRequests } from '../../../api/pod-resources.ts';
import { isTerminal } from '../../../api/pods.ts';
import { reservedSpec } from '../../../api/resize.ts';
import type {
  Kind,
  KubeObject,
  PodSpec,
  ResourceList,
  ResourceRequirements,
  Service,
} from '../../../api/types/index.ts';
import { KINDS, type KindNames } from '../../kinds/index.ts';
import { isExtended } from '../../validation/resources.ts';

const COMPUTE = ['cpu', 'memory', 'ephemeral-storage'];
const POD_RESOURCE = /^(pods|((requests|limits)\.)?(cpu|memory|ephemeral-storage)|(requests\.)?hugepages-.*)$/;
/** The names that some kinds have besides `count/...`. */
const OLDER_NAMES: Partial<Record<Kind, readonly string[]>> = {
  ConfigMap: ['configmaps'],
  ResourceQuota: ['resourcequotas'],
  Service: ['services', 'services.nodeports', 'services.loadbalancers'],
};

/** `count/deployments.apps` */
export function countName({ plural, apiVersion }: KindNames): string {
  return apiVersion.includes('/') ? `count/${plural}.${apiVersion.split('/')[0]}` : `count/${plural}`;
}

/** Whether objects of this kind use up the resource. Of an extended resource, only `requests.` is counted. */
export function consumes(kind: Kind, resource: string): boolean {
  if (kind === 'Event') return false;
  if (resource === countName(KINDS[kind]) || OLDER_NAMES[kind]?.includes(resource)) return true;
  return kind === 'Pod' && (POD_RESOURCE.test(resource) || (resource.startsWith('requests.') && isExtended(resource)));
}

export function computeUsage({ requests, limits }: ResourceRequirements): ResourceList {
  const usage: ResourceList = {};
  for (const [name, amount] of Object.entries(requests ?? {})) {
    const isNative = COMPUTE.includes(name) || name.startsWith('hugepages-');
    if (isNative) usage[name] = amount;
    if (isNative || isExtended(name)) usage[`requests.${name}`] = amount;
  }
  for (const name of COMPUTE) if (limits?.[name] !== undefined) usage[`limits.${name}`] = limits[name];
  return usage;
}

/** A pod that has ended still counts as an object, and as nothing else. */
export const ENDED_POD_USAGE: ResourceList = { 'count/pods': '1' };
/** Replicas share one spec, and adding up quantities is slow. */
const podUsages = new WeakMap<PodSpec, ResourceList>();

function podUsage(spec: PodSpec): ResourceList {
  let usage = podUsages.get(spec);
  if (!usage) {
    const compute = computeUsage({ requests: podRequests(spec), limits: podLimits(spec) });
    usage = { ...ENDED_POD_USAGE, pods: '1', ...compute };
    podUsages.set(spec, usage);
  }
  return usage;
}

function serviceUsage({ spec }: Service): ResourceList {
  const { type, ports = [] } = spec;
  const optsOut = 'allocateLoadBalancerNodePorts' in spec && !spec.allocateLoadBalancerNodePorts;
  const exposed = type === 'NodePort' || type === 'LoadBalancer' ? ports : [];
  return {
    'count/services': '1',
    services: '1',
    'services.loadbalancers': type === 'LoadBalancer' ? '1' : '0',
    'services.nodeports': String(exposed.filter(({ nodePort }) => nodePort || !optsOut).length),
  };
}

export function usageOf(object: KubeObject): ResourceList {
  const { kind } = object;
  if (kind === 'Pod') return isTerminal(object) ? ENDED_POD_USAGE : podUsage(reservedSpec(object));
  if (kind === 'Service') return serviceUsage(object);
  return Object.fromEntries([countName(KINDS[kind]), ...(OLDER_NAMES[kind] ?? [])].map((name) => [name, '1']));
}
