import { qualifiedNameErrors } from '../../api/names.ts';
import { lookup } from '../../api/objects.ts';
import { aggregateContainers, isPodLevelResource } from '../../api/pod-resources.ts';
import { compareQuantities, milliValue, quantityValue } from '../../api/quantity.ts';
import type { PodSpec, Quantity, ResourceRequirements } from '../../api/types/index.ts';
import { validateClaimNames } from './claims.ts';
import type { Field } from './field.ts';

const CONTAINER_RESOURCE = /^(cpu|memory|ephemeral-storage|hugepages-.*)$/;
const COUNTED_RESOURCE =
  /^(pods|resourcequotas|services(\.nodeports|\.loadbalancers)?|replicationcontrollers|secrets|configmaps|persistentvolumeclaims)$/;
const QUOTA_RESOURCE = /^((requests|limits)\.(cpu|memory|ephemeral-storage)|requests\.(storage|hugepages-.*))$/;

export function isExtended(name: string): boolean {
  return name.includes('/') && !name.includes('kubernetes.io/');
}

/** A request may be lower than its limit only for a resource that can be shared out. */
export function isOvercommittable(name: string): boolean {
  return !isExtended(name) && !name.startsWith('hugepages-');
}

export function isQuotaResource(name: string): boolean {
  return [CONTAINER_RESOURCE, COUNTED_RESOURCE, QUOTA_RESOURCE].some((pattern) => pattern.test(name));
}

export function resourceNameErrors(name: string): string[] {
  const errors = qualifiedNameErrors(name);
  if (errors.length > 0 || name.includes('/') || name === 'storage' || isQuotaResource(name)) return errors;
  return ['must be a standard resource type or fully qualified'];
}

export function containerResourceErrors(name: string): string[] {
  if (name === 'cpu' || name === 'memory') return [];
  const errors = resourceNameErrors(name);
  if (!name.includes('/') && !CONTAINER_RESOURCE.test(name)) errors.push('must be a standard resource for containers');
  if (isExtended(name) && (errors.length > 0 || name.startsWith('requests.'))) {
    errors.push("doesn't follow extended resource name standard");
  }
  return errors;
}

export function quotaResourceErrors(name: string): string[] {
  const errors = resourceNameErrors(name);
  return name.includes('/') || isQuotaResource(name) ? errors : [...errors, 'must be a standard resource for quota'];
}

export function validateAmount(name: string, amount: Quantity, field: Field): void {
  if (amount.startsWith('-')) field.invalid(amount, 'must be greater than or equal to 0');
  const isWhole = COUNTED_RESOURCE.test(name) || (isExtended(name) && !name.startsWith('requests.'));
  if (isWhole && milliValue(amount) % 1000 !== 0) field.invalid(amount, 'must be an integer');
}

function validatePageCount(name: string, amount: Quantity, field: Field): void {
  if (!name.startsWith('hugepages-')) return;
  const size = /^hugepages-([1-9]\d{0,15}(?:\.\d{1,9})?(?:[kMGT]|[KMGT]i)?)$/.exec(name)?.[1];
  if (size && quantityValue(amount) % quantityValue(size) === 0) return;
  field.invalid(amount, `${amount} is not positive integer multiple of ${name}`);
}

export function validateResources(
  { limits, requests }: ResourceRequirements,
  field: Field,
  validateName = (name: string, at: Field): void => at.check(name, containerResourceErrors),
): void {
  if (!limits && !requests) return;
  const [limitsField, requestsField] = [field.child('limits'), field.child('requests')];
  for (const [name, limit] of Object.entries(limits ?? {})) {
    validateName(name, limitsField.at(name));
    validateAmount(name, limit, limitsField.at(name));
    validatePageCount(name, limit, limitsField.at(name));
  }
  for (const [name, request] of Object.entries(requests ?? {})) {
    validateName(name, requestsField.at(name));
    validateAmount(name, request, requestsField.at(name));
    const limit = lookup(limits, name);
    if (limit === undefined) {
      if (!isOvercommittable(name)) limitsField.required('Limit must be set for non overcommitable resources');
    } else if (!isOvercommittable(name) && compareQuantities(request, limit) !== 0) {
      requestsField.invalid(request, `must be equal to ${name} limit of ${limit}`);
    } else if (compareQuantities(request, limit) > 0) {
      requestsField.invalid(request, `must be less than or equal to ${name} limit of ${limit}`);
    }
    validatePageCount(name, request, requestsField.at(name));
  }
  const names = Object.keys({ ...limits, ...requests });
  if (names.some((name) => name.startsWith('hugepages-')) && !names.includes('cpu') && !names.includes('memory')) {
    field.forbidden('HugePages require cpu or memory');
  }
}

function validatePodLevelName(name: string, field: Field): void {
  if (resourceNameErrors(name).length > 0) field.check(name, resourceNameErrors);
  else if (!isPodLevelResource(name)) field.oneOf(name, ['cpu', 'hugepages-', 'memory']);
}

/** A pod's own `spec.resources` must cover what its containers ask for. */
export function validatePodLevelResources(spec: PodSpec, own: ResourceRequirements, field: Field): void {
  if (spec.os?.name === 'windows') {
    field.forbidden('may not be set for a windows pod');
    return;
  }
  if (own.claims) field.child('claims').forbidden('claims may not be set for Resources at pod-level');
  validateResources(own, field, validatePodLevelName);
  validateClaimNames(own, field, spec);
  for (const side of ['requests', 'limits'] as const) {
    for (const [name, total] of Object.entries(aggregateContainers(spec, ({ resources }) => resources[side]))) {
      const amount = side === 'requests' || name.startsWith('hugepages-') ? lookup(own[side], name) : undefined;
      if (amount === undefined || compareQuantities(total, amount) <= 0) continue;
      const at = field.child(side).at(name);
      at.invalid(amount, `must be greater than or equal to aggregate container ${side} of ${total}`);
    }
  }
  field.each('containers', spec.containers, ({ resources }, at) => {
    for (const [name, limit] of Object.entries(resources.limits ?? {})) {
      const podLimit = lookup(own.limits, name);
      if (podLimit === undefined || compareQuantities(limit, podLimit) <= 0) continue;
      at.at(name).child('limits').invalid(limit, `must be less than or equal to pod limits of ${podLimit}`);
    }
  });
}
