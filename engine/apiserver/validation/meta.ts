import { dnsLabelErrors, dnsSubdomainErrors, labelValueErrors, qualifiedNameErrors } from '../../api/names.ts';
import type { LabelSelector, Labels, ObjectMeta, OwnerReference, Requirement } from '../../api/types/index.ts';
import { type Field, sortedMap } from './field.ts';

const MAX_ANNOTATION_BYTES = 256 * 1024;
const STANDARD_FINALIZERS = ['kubernetes', 'orphan', 'foregroundDeletion'];

/** Labels that are also among the `valid` ones are not checked again. */
export function validateLabels(labels: Labels | undefined, field: Field, valid?: Labels): void {
  if (labels === valid) return;
  for (const key in labels) {
    if (valid && valid[key] === labels[key]) continue;
    field.check(key, qualifiedNameErrors);
    field.check(labels[key] ?? '', labelValueErrors);
  }
}

export function validateAnnotations(annotations: Labels | undefined, field: Field): void {
  let size = 0;
  for (const key in annotations) {
    field.check(key, (text) => qualifiedNameErrors(text.toLowerCase()));
    size += new TextEncoder().encode(key + annotations[key]).length;
  }
  if (size > MAX_ANNOTATION_BYTES) field.report('Too long', `may not be more than ${MAX_ANNOTATION_BYTES} bytes`);
}

function validateOwners(owners: OwnerReference[], field: Field): void {
  let controller: string | undefined;
  for (const owner of owners) {
    if (!owner.apiVersion) field.child('apiVersion').invalid('', 'version must not be empty');
    for (const part of ['kind', 'name', 'uid'] as const) {
      if (!owner[part]) field.child(part).invalid('', 'must not be empty');
    }
    if (!owner.controller) continue;
    const name = `${owner.kind}/${owner.name}`;
    if (controller === undefined) controller = name;
    else {
      const found = `Found "true" in references for ${controller} and ${name}`;
      field.invalid(owners, `Only one reference can have Controller set to true. ${found}`);
    }
  }
}

export interface MetadataRules {
  readonly namespaced: boolean;
  readonly nameErrors?: (name: string) => string[];
  /** Those of the stored object, which were checked when they were written. */
  readonly validLabels?: Labels;
  /** The core group and the workloads insist that a finalizer has a domain. */
  readonly strictFinalizers: boolean;
}

export function validateMetadata(metadata: ObjectMeta, field: Field, rules: MetadataRules): void {
  const { name, generateName, namespace, finalizers } = metadata;
  const { nameErrors = dnsSubdomainErrors } = rules;
  if (generateName) field.child('generateName').check(generateName, (text) => nameErrors(text.replace(/.-$/, 'a')));
  if (name) field.child('name').check(name, nameErrors);
  else field.child('name').required('name or generateName is required');
  if (rules.namespaced) field.child('namespace').checkRequired(namespace, dnsLabelErrors);
  validateLabels(metadata.labels, field.child('labels'), rules.validLabels);
  if (metadata.annotations) validateAnnotations(metadata.annotations, field.child('annotations'));
  if (metadata.ownerReferences) validateOwners(metadata.ownerReferences, field.child('ownerReferences'));
  if (!finalizers) return;
  for (const finalizer of finalizers) field.child('finalizers').check(finalizer, qualifiedNameErrors);
  if (finalizers.includes('orphan') && finalizers.includes('foregroundDeletion')) {
    field.child('finalizers').invalid(finalizers, 'finalizer orphan and foregroundDeletion cannot be both set');
  }
  field.each('finalizers', finalizers, (finalizer, at) => {
    if (!rules.strictFinalizers || finalizer.includes('/') || STANDARD_FINALIZERS.includes(finalizer)) return;
    at.invalid(finalizer, 'name is neither a standard finalizer name nor is it fully qualified');
  });
}

export function validateMetadataUpdate(metadata: ObjectMeta, old: ObjectMeta, field: Field): void {
  const added = metadata.finalizers?.filter((name) => !old.finalizers?.includes(name)).sort() ?? [];
  if (old.deletionTimestamp && added.length > 0) {
    const found = `found new finalizers []string{${added.map((name) => JSON.stringify(name)).join(', ')}}`;
    field.child('finalizers').forbidden(`no new finalizers can be added if the object is being deleted, ${found}`);
  }
  field.child('deletionTimestamp').immutable(metadata.deletionTimestamp, old.deletionTimestamp);
  field
    .child('deletionGracePeriodSeconds')
    .immutable(metadata.deletionGracePeriodSeconds, old.deletionGracePeriodSeconds);
}

/** Checks the four operators that every selector has, and says whether the operator is one of them. */
export function validateSetOperator({ operator, values }: Requirement, field: Field): boolean {
  if (operator === 'In' || operator === 'NotIn') {
    if (!values) field.child('values').required("must be specified when `operator` is 'In' or 'NotIn'");
    return true;
  }
  if (operator !== 'Exists' && operator !== 'DoesNotExist') return false;
  if (values) field.child('values').forbidden("may not be specified when `operator` is 'Exists' or 'DoesNotExist'");
  return true;
}

export function validateSelector(selector: LabelSelector | undefined, field: Field): void {
  validateLabels(selector?.matchLabels, field.child('matchLabels'));
  field.each('matchExpressions', selector?.matchExpressions, (requirement, at) => {
    if (!validateSetOperator(requirement, at)) {
      at.child('operator').invalid(requirement.operator, 'not a valid selector operator');
    }
    at.child('key').check(requirement.key, qualifiedNameErrors);
    at.each('values', requirement.values, (value, item) => item.check(value, labelValueErrors));
  });
}

/** A selector with its fields in the order in which Go prints them. */
export function showSelector(selector: LabelSelector | undefined): object | undefined {
  return (
    selector && {
      matchLabels: sortedMap(selector.matchLabels) ?? undefined,
      matchExpressions: selector.matchExpressions?.map(({ key, operator, values }) => ({ key, operator, values })),
    }
  );
}
