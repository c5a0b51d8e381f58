import { sameValue } from '../../../api/objects.ts';
import { matchesSelector } from '../../../api/selectors.ts';
import type { Job } from '../../../api/types/index.ts';
import type { Field } from '../field.ts';
import { internalForm } from '../internal-form.ts';
import { showSelector } from '../meta.ts';
import { validateTemplate } from '../pod.ts';
import { validateOwnSelector, validateSameSelector, validateSelectsTemplate } from './common.ts';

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
