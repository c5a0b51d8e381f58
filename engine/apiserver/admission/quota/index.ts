import { lookup } from '../../../api/objects.ts';
import { addResources } from '../../../api/pod-resources.ts';
import { addQuantities, compareQuantities } from '../../../api/quantity.ts';
import type { KubeObject, PodSpec, ResourceList, ResourceQuota } from '../../../api/types/index.ts';
import { forbidden } from '../../errors.ts';
import type { AdmissionPlugin } from '../plugin.ts';
import { quotasIn } from '../policies.ts';
import { hasDeadline, isInScope } from './scopes.ts';
import { computeUsage, consumes, usageOf } from './usage.ts';

/** A quota on one of these makes every container state its amount. A quota on any other resource does not. */
const MANDATORY = /^((requests|limits)\.)?(cpu|memory)$/;

function unstated(spec: PodSpec, resources: readonly string[]): string[] {
  // Pod-level resources lift the duty, even for a resource that they do not mention.
  if (Object.keys({ ...spec.resources?.requests, ...spec.resources?.limits }).length > 0) return [];
  const containers = [...spec.containers, ...(spec.initContainers ?? [])];
  return resources
    .filter((resource) => MANDATORY.test(resource))
    .flatMap((resource) => {
      const silent = containers.filter((each) => !(resource in computeUsage(each.resources)));
      const names = silent.map(({ name }) => name).sort();
      return names.length > 0 ? `${resource} for: ${names.join(',')}` : [];
    });
}

/** Admission goes by the limits in the status, so a quota takes effect once the controller has seen it. */
function limitedResources({ status }: ResourceQuota, { kind }: KubeObject): string[] {
  return Object.keys(status.hard ?? {})
    .filter((name) => consumes(kind, name))
    .sort();
}

function checkChargeable(quota: ResourceQuota, object: KubeObject, resources: readonly string[]): void {
  const { name } = quota.metadata;
  const missing = object.kind === 'Pod' ? unstated(object.spec, resources) : [];
  if (missing.length > 0) throw forbidden(object, `failed quota: ${name}: must specify ${missing.join('; ')}`);
  if (resources.some((resource) => lookup(quota.status.used, resource) === undefined)) {
    throw forbidden(object, `status unknown for quota: ${name}, resources: ${resources.join(',')}`);
  }
}

/** What the write adds to the quota's usage. What it frees is for the controller to notice. */
function increase(quota: ResourceQuota, resources: string[], object: KubeObject, old?: KubeObject): ResourceList {
  const [usage, before] = [usageOf(object), old && isInScope(quota, old) ? usageOf(old) : undefined];
  const added: ResourceList = {};
  for (const name of resources) {
    const [wanted = '0', had] = [lookup(usage, name), lookup(before, name)];
    const amount = had ? addQuantities(wanted, had, -1) : wanted;
    if (amount !== '0' && !amount.startsWith('-')) added[name] = amount;
  }
  return added;
}

function charged(quota: ResourceQuota, object: KubeObject, requested: ResourceList): ResourceQuota {
  const { hard = {}, used = {} } = quota.status;
  const total = addResources(used, requested);
  const exceeded = Object.keys(requested).filter(
    (name) => compareQuantities(total[name] ?? '0', hard[name] ?? '0') > 0,
  );
  if (exceeded.length === 0) return { ...quota, status: { hard, used: total } };
  const show = (list: ResourceList): string => exceeded.map((name) => `${name}=${list[name]}`).join(',');
  const amounts = `requested: ${show(requested)}, used: ${show(used)}, limited: ${show(hard)}`;
  throw forbidden(object, `exceeded quota: ${quota.metadata.name}, ${amounts}`);
}

/** Few updates can add to a quota: a Service's, a resize, and one that moves a pod into the Terminating scope. */
function mayAddUsage(object: KubeObject, old: KubeObject): boolean {
  if (object.kind === 'Pod' && old.kind === 'Pod') return hasDeadline(object) !== hasDeadline(old);
  return object.kind === 'Service';
}

/** Refuses what would take a namespace past a quota. A pod is charged when it is created, placed or not. */
export const resourceQuota: AdmissionPlugin = {
  name: 'ResourceQuota',
  charge({ object, old, subresource, store }) {
    const quotas = quotasIn(store, object.metadata.namespace);
    if (quotas.length === 0 || (old && !subresource && !mayAddUsage(object, old))) return undefined;
    const relevant = quotas
      .map((quota) => ({ quota, resources: limitedResources(quota, object) }))
      .filter(({ quota, resources }) => resources.length > 0 && isInScope(quota, object));
    for (const { quota, resources } of relevant) checkChargeable(quota, object, resources);
    return relevant.map(({ quota, resources }) => charged(quota, object, increase(quota, resources, object, old)));
  },
};
