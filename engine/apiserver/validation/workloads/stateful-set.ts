import { dnsLabelErrors } from '../../../api/names.ts';
import { sameValue } from '../../../api/objects.ts';
import type { StatefulSet } from '../../../api/types/index.ts';
import type { Field } from '../field.ts';
import { internalForm } from '../internal-form.ts';
import { showSelector } from '../meta.ts';
import { validateTemplate } from '../pod.ts';
import { validateOwnSelector, validateRunsForever, validateSelectsTemplate } from './common.ts';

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
