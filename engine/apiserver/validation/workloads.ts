import { dnsLabelErrors, patternRule } from '../../api/names.ts';
import { sameValue } from '../../api/objects.ts';
import { isEmptySelector, matchesSelector } from '../../api/selectors.ts';
import type { DaemonSet, Deployment, IntOrString, Job, ReplicaSet, StatefulSet } from '../../api/types/index.ts';
import { type Field, sortedMap } from './field.ts';
import { internalForm } from './internal-form.ts';
import { showSelector, validateSelector } from './meta.ts';
import { validateTemplate } from './pod.ts';

type Spec = (DaemonSet | Deployment | Job | ReplicaSet | StatefulSet)['spec'];

const percentErrors = patternRule(
  '[0-9]+%',
  "a valid percent string must be a numeric string followed by an ending '%'",
  '1%',
  '93%',
);

export function validateCountOrPercent(value: IntOrString, field: Field): void {
  if (typeof value === 'number') field.nonNegative(value);
  else field.check(value, percentErrors);
}

export function validateAtMostAll(value: IntOrString, field: Field): void {
  if (typeof value === 'string' && percentErrors(value).length === 0 && Number.parseInt(value, 10) > 100) {
    field.invalid(value, 'must not be greater than 100%');
  }
}

function isZero(value: IntOrString): boolean {
  return typeof value === 'number' ? value === 0 : !/^[+-]?0*[1-9]\d*%?$/.test(value);
}

/** Returns whether the selector can be matched against anything. */
function validateOwnSelector({ selector }: Spec, field: Field, emptyNoun?: string): boolean {
  const [at, before] = [field.child('selector'), field.errors.length];
  validateSelector(selector, at);
  const isUsable = field.errors.length === before;
  if (!selector) at.required();
  else if (emptyNoun && isEmptySelector(selector)) at.invalid({}, `empty selector is invalid for ${emptyNoun}`);
  return isUsable;
}

function validateSelectsTemplate({ selector, template }: Spec, field: Field): void {
  if (matchesSelector(selector, template.metadata.labels)) return;
  const at = field.child('template.metadata.labels');
  at.invalid(sortedMap(template.metadata.labels), '`selector` does not match template `labels`');
}

function validateRunsForever({ template: { spec } }: Spec, field: Field, kind: string): void {
  field.child('template.spec.restartPolicy').oneOf(spec.restartPolicy, ['Always']);
  if (spec.activeDeadlineSeconds === undefined) return;
  field.child('template.spec.activeDeadlineSeconds').forbidden(`activeDeadlineSeconds in ${kind} is not Supported`);
}

function validateReplicaTemplate(spec: Spec, field: Field): void {
  if (!validateOwnSelector(spec, field, 'deployment')) {
    field.child('selector').invalid(showSelector(spec.selector), 'invalid label selector');
    return;
  }
  validateSelectsTemplate(spec, field);
  validateTemplate(spec.template, field.child('template'));
  validateRunsForever(spec, field, 'ReplicaSet');
}

function validateSameSelector(spec: Spec, field: Field, old: { spec: Spec } | undefined): void {
  if (old) field.child('selector').immutable(spec.selector, old.spec.selector, showSelector);
}

export function validateReplicaSet({ spec }: ReplicaSet, root: Field, old?: ReplicaSet): void {
  const field = root.child('spec');
  field.child('replicas').nonNegative(spec.replicas);
  field.child('minReadySeconds').nonNegative(spec.minReadySeconds);
  validateReplicaTemplate(spec, field);
  validateSameSelector(spec, field, old);
}

function validateDeploymentStrategy(strategy: Deployment['spec']['strategy'], field: Field): void {
  const [{ type, rollingUpdate }, at] = [strategy, field.child('rollingUpdate')];
  if (type === 'Recreate') {
    if (rollingUpdate) at.forbidden("may not be specified when strategy `type` is 'Recreate'");
  } else if (type === 'RollingUpdate' && rollingUpdate) {
    const { maxSurge, maxUnavailable } = rollingUpdate;
    validateCountOrPercent(maxUnavailable, at.child('maxUnavailable'));
    validateCountOrPercent(maxSurge, at.child('maxSurge'));
    if (isZero(maxUnavailable) && isZero(maxSurge)) {
      at.child('maxUnavailable').invalid(maxUnavailable, 'may not be 0 when `maxSurge` is 0');
    }
    validateAtMostAll(maxUnavailable, at.child('maxUnavailable'));
  } else {
    const shown = JSON.stringify(internalForm('DeploymentStrategy', strategy));
    field.report(`Unsupported value: ${shown}`, 'supported values: "Recreate", "RollingUpdate"');
  }
}

export function validateDeployment({ spec }: Deployment, root: Field, old?: Deployment): void {
  const field = root.child('spec');
  field.child('replicas').nonNegative(spec.replicas);
  validateReplicaTemplate(spec, field);
  validateDeploymentStrategy(spec.strategy, field.child('strategy'));
  for (const name of ['minReadySeconds', 'revisionHistoryLimit', 'progressDeadlineSeconds'] as const) {
    field.child(name).nonNegative(spec[name]);
  }
  if (spec.progressDeadlineSeconds <= (spec.minReadySeconds ?? 0)) {
    field
      .child('progressDeadlineSeconds')
      .invalid(spec.progressDeadlineSeconds, 'must be greater than minReadySeconds');
  }
  validateSameSelector(spec, field, old);
}

function validateDaemonStrategy(strategy: DaemonSet['spec']['updateStrategy'], field: Field): void {
  const [{ type, rollingUpdate }, at] = [strategy, field.child('rollingUpdate')];
  if (type === 'RollingUpdate' && rollingUpdate) {
    const { maxSurge, maxUnavailable } = rollingUpdate;
    for (const check of [validateCountOrPercent, validateAtMostAll]) {
      check(maxUnavailable, at.child('maxUnavailable'));
      check(maxSurge, at.child('maxSurge'));
    }
    if (isZero(maxSurge) !== isZero(maxUnavailable)) return;
    if (isZero(maxSurge)) at.child('maxUnavailable').required('cannot be 0 when maxSurge is 0');
    else at.child('maxSurge').invalid(maxSurge, 'may not be set when maxUnavailable is non-zero');
  } else if (type !== 'OnDelete') {
    const shown = JSON.stringify(internalForm('DaemonSetUpdateStrategy', strategy));
    field.report(`Unsupported value: ${shown}`, 'supported values: "RollingUpdate", "OnDelete"');
  }
}

export function validateDaemonSet({ spec }: DaemonSet, root: Field, old?: DaemonSet): void {
  const field = root.child('spec');
  validateSameSelector(spec, field, old);
  const before = root.errors.length;
  validateSelector(spec.selector, field.child('selector'));
  if (root.errors.length === before) validateSelectsTemplate(spec, field);
  if (spec.selector && isEmptySelector(spec.selector)) {
    field.child('selector').invalid({}, 'empty selector is invalid for daemonset');
  }
  validateTemplate(spec.template, field.child('template'));
  validateRunsForever(spec, field, 'DaemonSet');
  field.child('minReadySeconds').nonNegative(spec.minReadySeconds);
  validateDaemonStrategy(spec.updateStrategy, field.child('updateStrategy'));
  field.child('revisionHistoryLimit').nonNegative(spec.revisionHistoryLimit);
}

export function validateStatefulSet({ spec }: StatefulSet, root: Field, old?: StatefulSet): void {
  const field = root.child('spec');
  const { podManagementPolicy, updateStrategy: strategy, template } = spec;
  if (podManagementPolicy !== 'OrderedReady' && podManagementPolicy !== 'Parallel') {
    field.child('podManagementPolicy').invalid(podManagementPolicy, "must be 'OrderedReady' or 'Parallel'");
  }
  if (strategy.type === 'RollingUpdate') {
    field.child('updateStrategy.rollingUpdate.partition').nonNegative(strategy.rollingUpdate?.partition);
  } else if (strategy.type !== 'OnDelete') {
    const shown = internalForm('StatefulSetUpdateStrategy', strategy);
    field.child('updateStrategy').invalid(shown, "must be 'RollingUpdate' or 'OnDelete'");
  } else if (strategy.rollingUpdate) {
    const shown = internalForm('RollingUpdateStatefulSetStrategy', strategy.rollingUpdate);
    field.child('updateStrategy.rollingUpdate').invalid(shown, "only allowed for updateStrategy 'RollingUpdate'");
  }
  field.child('replicas').nonNegative(spec.replicas);
  field.child('minReadySeconds').nonNegative(spec.minReadySeconds);
  field.child('ordinals.start').nonNegative(spec.ordinals?.start);
  if (spec.serviceName) field.child('serviceName').check(spec.serviceName, dnsLabelErrors);
  if (validateOwnSelector(spec, field, 'statefulset')) {
    validateSelectsTemplate(spec, field);
    // Each claim template stands for a volume that the pods will have.
    const claims = spec.volumeClaimTemplates?.map(({ metadata }) => metadata?.name ?? '') ?? [];
    const volumes = [
      ...claims.map((name) => ({ name, persistentVolumeClaim: { claimName: name } })),
      ...(template.spec.volumes?.filter(({ name }) => !claims.includes(name)) ?? []),
    ];
    validateTemplate({ ...template, spec: { ...template.spec, volumes } }, field.child('template'));
  } else field.child('selector').invalid(showSelector(spec.selector), '');
  validateRunsForever(spec, field, 'StatefulSet');
  const fixed = ['selector', 'serviceName', 'podManagementPolicy', 'volumeClaimTemplates'] as const;
  if (old && fixed.some((name) => !sameValue(spec[name], old.spec[name]))) {
    field.forbidden(
      "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden",
    );
  }
}

const JOB_COUNTS = [
  'parallelism',
  'completions',
  'activeDeadlineSeconds',
  'backoffLimit',
  'ttlSecondsAfterFinished',
] as const;

/** A suspended Job that has never run may still be told where to run. */
function fixedPartOfTemplate({ spec: { template } }: Job, old: Job): object {
  if (!old.spec.suspend || old.status.startTime) return template;
  const { affinity, nodeSelector: _n, tolerations: _t, schedulingGates: _g, ...rest } = template.spec;
  return [rest, affinity?.podAffinity, affinity?.podAntiAffinity];
}

export function validateJob(job: Job, root: Field, old?: Job): void {
  const [{ spec }, field] = [job, root.child('spec')];
  const generated = { 'batch.kubernetes.io/controller-uid': job.metadata.uid };
  const own = { ...generated, 'controller-uid': job.metadata.uid };
  const names = { 'batch.kubernetes.io/job-name': job.metadata.name ?? '', 'job-name': job.metadata.name ?? '' };
  if (!old && !spec.manualSelector && !matchesSelector(spec.selector, { ...own, ...names })) {
    field.child('selector').invalid(showSelector(spec.selector), '`selector` not auto-generated');
  }
  for (const name of JOB_COUNTS) field.child(name).nonNegative(spec[name]);
  field.child('completionMode').oneOf(spec.completionMode, ['NonIndexed', 'Indexed']);
  if (spec.completionMode === 'Indexed' && spec.completions === undefined) {
    field.child('completions').required('when completion mode is Indexed');
  }
  validateTemplate(spec.template, field.child('template'));
  if (spec.template.spec.restartPolicy === 'Always') {
    field.child('template.spec.restartPolicy').required('valid values: "OnFailure", "Never"');
  } else field.child('template.spec.restartPolicy').oneOf(spec.template.spec.restartPolicy, ['OnFailure', 'Never']);
  if (validateOwnSelector(spec, field)) validateSelectsTemplate(spec, field);
  if (!old) return;
  if (spec.completionMode !== 'Indexed') field.child('completions').immutable(spec.completions, old.spec.completions);
  validateSameSelector(spec, field, old);
  if (!sameValue(fixedPartOfTemplate(job, old), fixedPartOfTemplate(old, old))) {
    field.child('template').invalid(internalForm('PodTemplateSpec', spec.template), 'field is immutable');
  }
  field.child('completionMode').immutable(spec.completionMode, old.spec.completionMode);
}
