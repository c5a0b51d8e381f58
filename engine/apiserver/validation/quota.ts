import { sameValue } from '../../api/objects.ts';
import type { ResourceQuota, ScopeRequirement } from '../../api/types/index.ts';
import type { Field } from './field.ts';
import { isQuotaResource, quotaResourceErrors, validateAmount } from './resources.ts';

const POD_RESOURCES = /^(pods|((requests|limits)\.)?(cpu|memory))$/;
/** The standard resources that a quota with each scope may limit. */
const SCOPES = new Map([
  ['Terminating', POD_RESOURCES],
  ['NotTerminating', POD_RESOURCES],
  ['BestEffort', /^pods$/],
  ['NotBestEffort', POD_RESOURCES],
  ['PriorityClass', POD_RESOURCES],
  ['CrossNamespacePodAffinity', POD_RESOURCES],
  ['VolumeAttributesClass', /^(persistentvolumeclaims|requests\.storage)$/],
]);
const WITHOUT_VALUES = ['Terminating', 'NotTerminating', 'BestEffort', 'NotBestEffort', 'CrossNamespacePodAffinity'];

function suitsResources(scope: string, { hard = {} }: ResourceQuota['spec']): boolean {
  return Object.keys(hard).every((name) => !isQuotaResource(name) || (SCOPES.get(scope)?.test(name) ?? true));
}

function conflict(scopes: readonly string[]): boolean {
  return ['BestEffort', 'Terminating'].some((scope) => scopes.includes(scope) && scopes.includes(`Not${scope}`));
}

function validateOperator({ scopeName, operator, values }: ScopeRequirement, field: Field): void {
  if (operator !== 'Exists' && WITHOUT_VALUES.includes(scopeName)) {
    const names = WITHOUT_VALUES.map((name) => `ResourceQuotaScope${name}`);
    const rule = `must be 'Exists' when scope is any of ${names.slice(0, -1).join(', ')} or ${names.at(-1)}`;
    field.child('operator').invalid(operator, rule);
  }
  const at = field.child('values');
  if (operator === 'In' || operator === 'NotIn') {
    if (!values) at.required("must be at least one value when `operator` is 'In' or 'NotIn' for scope selector");
  } else if (operator === 'Exists' || operator === 'DoesNotExist') {
    if (values) at.invalid(values, "must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector");
  } else field.child('operator').invalid(operator, 'not a valid selector operator');
}

function validateScopeSelector(spec: ResourceQuota['spec'], field: Field): void {
  const requirements = spec.scopeSelector?.matchExpressions ?? [];
  const MatchExpressions = requirements.map(({ scopeName, operator, values = null }) => ({
    ScopeName: scopeName,
    Operator: operator,
    Values: values,
  }));
  for (const requirement of requirements) {
    const { scopeName } = requirement;
    if (!SCOPES.has(scopeName)) field.child('scopeName').invalid(scopeName, 'unsupported scope');
    if (!suitsResources(scopeName, spec)) field.invalid({ MatchExpressions }, 'unsupported scope applied to resource');
    validateOperator(requirement, field);
  }
  if (conflict(requirements.map(({ scopeName }) => scopeName))) field.invalid(spec.scopes, 'conflicting scopes');
}

export function validateResourceQuota({ spec }: ResourceQuota, root: Field, old?: ResourceQuota): void {
  for (const [name, amount] of Object.entries(spec.hard ?? {})) {
    const at = root.child('spec.hard').at(name);
    at.check(name, quotaResourceErrors);
    validateAmount(name, amount, at);
  }
  const [scopes, field] = [spec.scopes ?? [], root.child('spec.scopes')];
  for (const scope of scopes) {
    if (!SCOPES.has(scope)) field.invalid(scopes, 'unsupported scope');
    if (!suitsResources(scope, spec)) field.invalid(scopes, 'unsupported scope applied to resource');
  }
  if (conflict(scopes)) field.invalid(scopes, 'conflicting scopes');
  validateScopeSelector(spec, root.child('spec.scopeSelector.matchExpressions'));
  const asSet = (list: string[] | undefined): string[] => [...new Set(list)].sort();
  if (old && !sameValue(asSet(scopes), asSet(old.spec.scopes))) field.invalid(spec.scopes, 'field is immutable');
}
