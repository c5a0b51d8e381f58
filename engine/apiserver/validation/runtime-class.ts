import { dnsLabelErrors } from '../../api/names.ts';
import { sameValue } from '../../api/objects.ts';
import type { RuntimeClass, Toleration } from '../../api/types/index.ts';
import type { Field } from './field.ts';
import { internalForm } from './internal-form.ts';
import { validateLabels } from './meta.ts';
import { validateResources } from './resources.ts';
import { validateTolerations } from './scheduling.ts';

export function validateRuntimeClass(runtimeClass: RuntimeClass, root: Field, old?: RuntimeClass): void {
  const { handler, overhead, scheduling } = runtimeClass;
  root.child('handler').check(handler, dnsLabelErrors);
  validateResources({ limits: overhead?.podFixed }, root.child('overhead'));
  const [field, tolerations] = [root.child('scheduling'), scheduling?.tolerations ?? []];
  validateLabels(scheduling?.nodeSelector, field.child('nodeSelector'));
  // Upstream names the list twice in these paths.
  validateTolerations(tolerations, field.child('tolerations'));
  field.each('tolerations', tolerations, (toleration, at, index) => {
    const isTwin = (other: Toleration): boolean =>
      sameValue({ ...other, tolerationSeconds: toleration.tolerationSeconds }, toleration);
    if (tolerations.findIndex(isTwin) < index) at.duplicate(internalForm('Toleration', toleration));
  });
  if (old) root.child('handler').immutable(handler, old.handler);
}
