import { dns1035LabelErrors, dnsLabelErrors } from '../../api/names.ts';
import type { Kind, KubeObject, ObjectOf } from '../../api/types/index.ts';
import { validateConfigMap, validateNode, validateService } from '../validation/core.ts';
import { Field } from '../validation/field.ts';
import { validateMetadata, validateMetadataUpdate } from '../validation/meta.ts';
import { validatePod } from '../validation/pod.ts';
import { validateDisruptionBudget, validateLimitRange, validatePriorityClass } from '../validation/policy.ts';
import { validateResourceQuota } from '../validation/quota.ts';
import { validateRoleBinding } from '../validation/rbac.ts';
import { validateRuntimeClass } from '../validation/runtime-class.ts';
import { validateDaemonSet } from '../validation/workloads/daemon-set.ts';
import { validateDeployment, validateReplicaSet } from '../validation/workloads/deployment.ts';
import { validateJob } from '../validation/workloads/job.ts';
import { validateStatefulSet } from '../validation/workloads/stateful-set.ts';
import { KINDS } from './index.ts';

type Validator<T> = (object: T, root: Field, old?: T, subresource?: 'resize') => void;

/** Of the other kinds, which only components write, just the metadata is checked. */
const VALIDATORS: { readonly [K in Kind]?: Validator<ObjectOf<K>> } = {
  ClusterRoleBinding: validateRoleBinding,
  ConfigMap: validateConfigMap,
  DaemonSet: validateDaemonSet,
  Deployment: validateDeployment,
  Job: validateJob,
  LimitRange: validateLimitRange,
  Node: validateNode,
  Pod: validatePod,
  PodDisruptionBudget: validateDisruptionBudget,
  PriorityClass: validatePriorityClass,
  ReplicaSet: validateReplicaSet,
  ResourceQuota: validateResourceQuota,
  RoleBinding: validateRoleBinding,
  RuntimeClass: validateRuntimeClass,
  Service: validateService,
  StatefulSet: validateStatefulSet,
};

function pathSegmentErrors(name: string): string[] {
  if (name === '.' || name === '..') return [`may not be '${name}'`];
  return ['/', '%'].filter((character) => name.includes(character)).map((each) => `may not contain '${each}'`);
}

/** Every other kind's name is a DNS subdomain. */
const NAME_RULES: Partial<Record<Kind, (name: string) => string[]>> = {
  ClusterRoleBinding: pathSegmentErrors,
  Event: pathSegmentErrors,
  Namespace: dnsLabelErrors,
  PodDisruptionBudget: pathSegmentErrors,
  RoleBinding: pathSegmentErrors,
  Service: dns1035LabelErrors,
  StatefulSet: dnsLabelErrors,
};

/** One `path: problem` for each fault of a defaulted object, and of its change from `old`, in upstream's order. */
export function validate(object: KubeObject, old?: KubeObject, subresource?: 'resize'): string[] {
  const { kind, metadata } = object;
  const root = new Field();
  const field = root.child('metadata');
  if (old) validateMetadataUpdate(metadata, old.metadata, field);
  validateMetadata(metadata, field, {
    namespaced: KINDS[kind].namespaced,
    nameErrors: NAME_RULES[kind],
    validLabels: old?.metadata.labels,
    strictFinalizers: kind !== 'PodDisruptionBudget',
  });
  (VALIDATORS[kind] as Validator<KubeObject> | undefined)?.(object, root, old, subresource);
  return root.errors;
}
