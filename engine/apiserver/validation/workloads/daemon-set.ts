import { isEmptySelector } from '../../../api/selectors.ts';
import type { DaemonSet } from '../../../api/types/index.ts';
import { isZero, validateAtMostAll, validateCountOrPercent } from '../count-or-percent.ts';
import type { Field } from '../field.ts';
import { internalForm } from '../internal-form.ts';
import { validateSelector } from '../meta.ts';
import { validateTemplate } from '../pod.ts';
import { validateRunsForever, validateSameSelector, validateSelectsTemplate } from './common.ts';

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
