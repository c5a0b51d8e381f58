import { dnsLabelErrors, dnsSubdomainErrors, labelValueErrors, qualifiedNameErrors } from '../../api/names.ts';
import type {
  Affinity,
  NodeAffinity,
  NodeSelectorTerm,
  PodAffinity,
  PodAffinityTerm,
  Taint,
  Toleration,
  TopologySpreadConstraint,
} from '../../api/types/index.ts';
import type { Field } from './field.ts';
import { validateSelector, validateSetOperator } from './meta.ts';

export const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
export const PREFERRED = 'preferredDuringSchedulingIgnoredDuringExecution';
export const PREEMPTION_POLICIES = ['PreemptLowerPriority', 'Never'];
const EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];

function taintValueErrors(value: string): string[] {
  const errors = labelValueErrors(value);
  return errors.length > 0 ? [errors.join(';')] : errors;
}

export function validateTaints(taints: Taint[] | undefined, field: Field): void {
  const seen = new Set<string>();
  field.each('taints', taints, ({ key, value = '', effect, timeAdded = null }, at) => {
    at.child('key').check(key, qualifiedNameErrors);
    at.child('value').check(value, taintValueErrors);
    if (effect) at.child('effect').oneOf(effect, EFFECTS);
    else at.child('effect').required();
    if (seen.has(`${key}:${effect}`)) {
      const shown = { Key: key, Value: value, Effect: effect, TimeAdded: timeAdded };
      at.duplicate(shown, 'taints must be unique by key and effect pair');
    }
    seen.add(`${key}:${effect}`);
  });
}

export function validateTolerations(tolerations: Toleration[] | undefined, field: Field): void {
  field.each('tolerations', tolerations, ({ key, operator, value = '', effect, tolerationSeconds }, at) => {
    const operatorField = at.child('operator');
    if (key) at.child('key').check(key, qualifiedNameErrors);
    else if (operator !== 'Exists') {
      const rule = 'operator must be Exists when `key` is empty, which means "match all values and all keys"';
      operatorField.invalid(operator ?? '', rule);
    }
    if (tolerationSeconds !== undefined && effect !== 'NoExecute') {
      at.child('effect').invalid(effect ?? '', "effect must be 'NoExecute' when `tolerationSeconds` is set");
    }
    if (!operator || operator === 'Equal') operatorField.check(value, taintValueErrors);
    else if (operator !== 'Exists') operatorField.oneOf(operator, ['Equal', 'Exists']);
    else if (value) operatorField.invalid(value, "value must be empty when `operator` is 'Exists'");
    at.child('effect').oneOf(effect, EFFECTS);
  });
}

function validateWeight(weight: number, field: Field): void {
  if (weight < 1 || weight > 100) field.child('weight').invalid(weight, 'must be in the range 1-100');
}

function validateNodeTerm(term: NodeSelectorTerm, field: Field, isRequired: boolean): void {
  field.each('matchExpressions', term.matchExpressions, (requirement, at) => {
    const { key, operator, values } = requirement;
    if (operator === 'Gt' || operator === 'Lt') {
      if (values?.length !== 1) {
        at.child('values').required("must be specified single value when `operator` is 'Lt' or 'Gt'");
      }
    } else if (!validateSetOperator(requirement, at)) {
      at.child('operator').invalid(operator, 'not a valid selector operator');
    }
    at.child('key').check(key, qualifiedNameErrors);
    if (isRequired) at.each('values', values, (value, item) => item.check(value, labelValueErrors));
  });
  field.each('matchFields', term.matchFields, ({ key, operator, values }, at) => {
    if (operator !== 'In' && operator !== 'NotIn') {
      at.child('operator').invalid(operator, 'not a valid selector operator');
    } else if (values?.length !== 1) {
      at.child('values').required("must be only one value when `operator` is 'In' or 'NotIn' for node field selector");
    }
    if (key === 'metadata.name') at.each('values', values, (value, item) => item.check(value, dnsSubdomainErrors));
    else at.child('key').invalid(key, 'not a valid field selector key');
  });
}

function validateNodeAffinity(affinity: NodeAffinity, field: Field): void {
  const [terms, required] = [affinity[REQUIRED]?.nodeSelectorTerms, field.child(REQUIRED)];
  if (terms?.length === 0) required.child('nodeSelectorTerms').required('must have at least one node selector term');
  required.each('nodeSelectorTerms', terms, (term, at) => validateNodeTerm(term, at, true));
  field.each(PREFERRED, affinity[PREFERRED], ({ weight, preference }, at) => {
    validateWeight(weight, at);
    validateNodeTerm(preference, at.child('preference'), false);
  });
}

/** A pod's selector has had these keys merged into it by now, so a clash shows as a key that appears twice. */
function validateLabelKeys(term: PodAffinityTerm, field: Field): void {
  const { labelSelector, matchLabelKeys = [], mismatchLabelKeys } = term;
  for (const name of ['matchLabelKeys', 'mismatchLabelKeys'] as const) {
    if (labelSelector) field.each(name, term[name], (key, at) => at.check(key, qualifiedNameErrors));
    else if (term[name]) field.child(name).forbidden('must not be specified when labelSelector is not set');
  }
  const seen = new Set(Object.keys(labelSelector?.matchLabels ?? {}));
  for (const { key } of labelSelector?.matchExpressions ?? []) {
    const index = matchLabelKeys.lastIndexOf(key);
    if (index >= 0 && seen.has(key)) field.at(index).invalid(key, 'exists in both matchLabelKeys and labelSelector');
    seen.add(key);
  }
  field.each('matchLabelKeys', matchLabelKeys, (key, at) => {
    if (mismatchLabelKeys?.includes(key)) at.invalid(key, 'exists in both matchLabelKeys and mismatchLabelKeys');
  });
}

function validatePodTerm(term: PodAffinityTerm, field: Field): void {
  validateSelector(term.labelSelector, field.child('labelSelector'));
  validateSelector(term.namespaceSelector, field.child('namespaceSelector'));
  for (const name of term.namespaces ?? []) field.child('namespace').check(name, dnsLabelErrors);
  validateLabelKeys(term, field);
  if (!term.topologyKey) field.child('topologyKey').required('can not be empty');
  field.child('topologyKey').check(term.topologyKey, qualifiedNameErrors);
}

function validatePodAffinity(affinity: PodAffinity, field: Field): void {
  field.each(REQUIRED, affinity[REQUIRED], validatePodTerm);
  field.each(PREFERRED, affinity[PREFERRED], ({ weight, podAffinityTerm }, at) => {
    validateWeight(weight, at);
    validatePodTerm(podAffinityTerm, at.child('podAffinityTerm'));
  });
}

export function validateAffinity({ nodeAffinity, podAffinity, podAntiAffinity }: Affinity, field: Field): void {
  if (nodeAffinity) validateNodeAffinity(nodeAffinity, field.child('nodeAffinity'));
  if (podAffinity) validatePodAffinity(podAffinity, field.child('podAffinity'));
  if (podAntiAffinity) validatePodAffinity(podAntiAffinity, field.child('podAntiAffinity'));
}

export function validateSpread(constraints: TopologySpreadConstraint[], field: Field): void {
  field.each('topologySpreadConstraints', constraints, (constraint, at, index) => {
    const { topologyKey, whenUnsatisfiable, minDomains } = constraint;
    at.child('maxSkew').positive(constraint.maxSkew);
    if (!topologyKey) at.child('topologyKey').required('can not be empty');
    at.child('whenUnsatisfiable').oneOf(whenUnsatisfiable, ['DoNotSchedule', 'ScheduleAnyway']);
    const repeats = (later: TopologySpreadConstraint, position: number): boolean =>
      position > index && later.topologyKey === topologyKey && later.whenUnsatisfiable === whenUnsatisfiable;
    if (constraints.some(repeats)) {
      at.child('{topologyKey, whenUnsatisfiable}').duplicate(`{${topologyKey}, ${whenUnsatisfiable}}`);
    }
    at.child('minDomains').positive(minDomains);
    if (minDomains !== undefined && whenUnsatisfiable !== 'DoNotSchedule') {
      const rule = `can only use minDomains if whenUnsatisfiable=DoNotSchedule, not ${whenUnsatisfiable}`;
      at.child('minDomains').invalid(minDomains, rule);
    }
    at.child('nodeAffinityPolicy').oneOf(constraint.nodeAffinityPolicy, ['Honor', 'Ignore']);
    at.child('nodeTaintsPolicy').oneOf(constraint.nodeTaintsPolicy, ['Honor', 'Ignore']);
    validateLabelKeys(constraint, at);
    validateSelector(constraint.labelSelector, at.child('labelSelector'));
  });
}
