import type { Deployment, ReplicaSet } from '../../../api/types/index.ts';
import { isZero, validateAtMostAll, validateCountOrPercent } from '../count-or-percent.ts';
import type { Field } from '../field.ts';
import { internalForm } from '../internal-form.ts';
import { showSelector } from '../meta.ts';
import { validateTemplate } from '../pod.ts';
import { validateOwnSelector, validateRunsForever, validateSameSelector, validateSelectsTemplate } from './common.ts';

function validateReplicaTemplate(spec: (Deployment | ReplicaSet)['spec'], field: Field): void {
  if (!validateOwnSelector(spec, field, 'deployment')) {
    field.child('selector').invalid(showSelector(spec.selector), 'invalid label selector');
    return;
  }
  validateSelectsTemplate(spec, field);
  validateTemplate(spec.template, field.child('template'));
  validateRunsForever(spec, field, 'ReplicaSet');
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
