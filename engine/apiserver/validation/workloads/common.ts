import { isEmptySelector, matchesSelector } from '../../../api/selectors.ts';
import type { DaemonSet, Deployment, Job, ReplicaSet, StatefulSet } from '../../../api/types/index.ts';
import { type Field, sortedMap } from '../field.ts';
import { showSelector, validateSelector } from '../meta.ts';

type Spec = (DaemonSet | Deployment | Job | ReplicaSet | StatefulSet)['spec'];

/** Returns whether the selector can be matched against anything. */
export function validateOwnSelector({ selector }: Spec, field: Field, emptyNoun?: string): boolean {
  const [at, before] = [field.child('selector'), field.errors.length];
  validateSelector(selector, at);
  const isUsable = field.errors.length === before;
  if (!selector) at.required();
  else if (emptyNoun && isEmptySelector(selector)) at.invalid({}, `empty selector is invalid for ${emptyNoun}`);
  return isUsable;
}

export function validateSelectsTemplate({ selector, template }: Spec, field: Field): void {
  if (matchesSelector(selector, template.metadata.labels)) return;
  const at = field.child('template.metadata.labels');
  at.invalid(sortedMap(template.metadata.labels), '`selector` does not match template `labels`');
}

export function validateRunsForever({ template: { spec } }: Spec, field: Field, kind: string): void {
  field.child('template.spec.restartPolicy').oneOf(spec.restartPolicy, ['Always']);
  if (spec.activeDeadlineSeconds === undefined) return;
  field.child('template.spec.activeDeadlineSeconds').forbidden(`activeDeadlineSeconds in ${kind} is not Supported`);
}

export function validateSameSelector(spec: Spec, field: Field, old: { spec: Spec } | undefined): void {
  if (old) field.child('selector').immutable(spec.selector, old.spec.selector, showSelector);
}
