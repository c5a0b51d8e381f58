import { qualifiedNameErrors } from '../../api/names.ts';
import { lookup } from '../../api/objects.ts';
import { compareQuantities, milliValue } from '../../api/quantity.ts';
import type { LimitRange, LimitRangeItem, PodDisruptionBudget, PriorityClass } from '../../api/types/index.ts';
import { SYSTEM_PRIORITIES } from '../../api/well-known.ts';
import { validateAtMostAll, validateCountOrPercent } from './count-or-percent.ts';
import type { Field } from './field.ts';
import { internalForm } from './internal-form.ts';
import { validateSelector } from './meta.ts';
import { containerResourceErrors, isOvercommittable, resourceNameErrors } from './resources.ts';
import { PREEMPTION_POLICIES } from './scheduling.ts';

const MAX_USER_PRIORITY = 1_000_000_000;

function systemClassProblem({ metadata: { name }, value, globalDefault }: PriorityClass): string | undefined {
  const fixed = SYSTEM_PRIORITIES.get(name);
  if (fixed === undefined) return `${name} is not a known system priority class`;
  if (value !== fixed) return `value of ${name} PriorityClass must be ${fixed}`;
  return globalDefault ? `globalDefault of ${name} PriorityClass must be false` : undefined;
}

export function validatePriorityClass(priorityClass: PriorityClass, root: Field, old?: PriorityClass): void {
  const { metadata, value, preemptionPolicy } = priorityClass;
  if (old) {
    if (value !== old.value) root.child('value').forbidden('may not be changed in an update.');
    root.child('preemptionPolicy').immutable(preemptionPolicy, old.preemptionPolicy);
    return;
  }
  if (metadata.name?.startsWith('system-')) {
    const problem = systemClassProblem(priorityClass);
    const rule = "priority class names with 'system-' prefix are reserved for system use only";
    if (problem) root.child('metadata.name').forbidden(`${rule}. error: ${problem}`);
  } else if (value > MAX_USER_PRIORITY) {
    root.child('value').forbidden(`maximum allowed value of a user defined priority is ${MAX_USER_PRIORITY}`);
  }
  root.child('preemptionPolicy').oneOf(preemptionPolicy, PREEMPTION_POLICIES);
}

export function validateDisruptionBudget({ spec }: PodDisruptionBudget, root: Field): void {
  const field = root.child('spec');
  if (spec.minAvailable !== undefined && spec.maxUnavailable !== undefined) {
    field.invalid(internalForm('PodDisruptionBudgetSpec', spec), 'minAvailable and maxUnavailable cannot be both set');
  }
  for (const name of ['minAvailable', 'maxUnavailable'] as const) {
    validateCountOrPercent(spec[name] ?? 0, field.child(name));
    validateAtMostAll(spec[name] ?? 0, field.child(name));
  }
  validateSelector(spec.selector, field.child('selector'));
  field.child('unhealthyPodEvictionPolicy').oneOf(spec.unhealthyPodEvictionPolicy, ['AlwaysAllow', 'IfHealthyBudget']);
}

type Bound = Exclude<keyof LimitRangeItem, 'type'>;

/** Pairs in which the first may not exceed the second, where the error goes, whose value it shows, and their names. */
const ORDERED_BOUNDS: readonly (readonly [low: Bound, high: Bound, at: Bound, shown: Bound, string, string])[] = [
  ['min', 'max', 'min', 'min', 'min', 'max'],
  ['min', 'defaultRequest', 'defaultRequest', 'defaultRequest', 'min', 'default request'],
  ['defaultRequest', 'max', 'defaultRequest', 'defaultRequest', 'default request', 'max'],
  ['defaultRequest', 'default', 'defaultRequest', 'defaultRequest', 'default request', 'default limit'],
  ['min', 'default', 'default', 'min', 'min', 'default'],
  ['default', 'max', 'default', 'max', 'default', 'max'],
];

function validateBounds(item: LimitRangeItem, resource: string, field: Field): void {
  const amount = (bound: Bound): string | undefined => lookup(item[bound], resource);
  for (const [low, high, at, shown, lowName, highName] of ORDERED_BOUNDS) {
    const [a, b] = [amount(low), amount(high)];
    if (a === undefined || b === undefined || compareQuantities(a, b) <= 0) continue;
    field.child(at).at(resource).invalid(amount(shown), `${lowName} value ${a} is greater than ${highName} value ${b}`);
  }
  const [ratio, min, max] = [amount('maxLimitRequestRatio'), amount('min'), amount('max')];
  if (ratio === undefined) return;
  const at = field.child('maxLimitRequestRatio').at(resource);
  if (milliValue(ratio) < 1000) at.invalid(ratio, `ratio ${ratio} is less than 1`);
  const widest = min && max ? milliValue(max) / milliValue(min) : Number.POSITIVE_INFINITY;
  if (milliValue(ratio) / 1000 > widest) {
    at.invalid(ratio, `ratio ${ratio} is greater than max/min = ${widest.toFixed(6)}`);
  }
}

function validateEqualDefaults(item: LimitRangeItem, resource: string, field: Field): void {
  const [limit, request] = [lookup(item.default, resource), lookup(item.defaultRequest, resource)];
  if (limit === undefined || request === undefined || compareQuantities(limit, request) === 0) return;
  const rule = `default value ${limit} must equal to defaultRequest value ${request} in ${resource}`;
  field.child('defaultRequest').at(resource).invalid(request, rule);
}

export function validateLimitRange({ spec }: LimitRange, root: Field): void {
  const types = new Set<string>();
  root.each('spec.limits', spec.limits, (item, field) => {
    const isForPods = item.type === 'Pod' || item.type === 'Container';
    if (qualifiedNameErrors(item.type).length > 0) field.child('type').check(item.type, qualifiedNameErrors);
    else if (!isForPods && item.type !== 'PersistentVolumeClaim' && !item.type.includes('/')) {
      field.child('type').invalid(item.type, 'must be a standard limit type or fully qualified');
    }
    field.child('type').unique(item.type, types);
    const resources = new Set<string>();
    for (const bound of ['max', 'min', 'default', 'defaultRequest', 'maxLimitRequestRatio'] as const) {
      if (item[bound] && item.type === 'Pod' && bound.startsWith('default')) {
        field.child(bound).forbidden("may not be specified when `type` is 'Pod'");
        continue;
      }
      for (const name of Object.keys(item[bound] ?? {})) {
        const at = field.child(bound).at(name);
        at.check(name, isForPods ? containerResourceErrors : resourceNameErrors);
        resources.add(name);
      }
    }
    if (item.type === 'PersistentVolumeClaim' && !(item.min?.storage ?? item.max?.storage)) {
      field.child('limits').required('either minimum or maximum storage value is required, but neither was provided');
    }
    for (const resource of resources) {
      validateBounds(item, resource, field);
      if (!isOvercommittable(resource)) validateEqualDefaults(item, resource, field);
    }
  });
}
