import { sameValue } from '../../api/objects.ts';
import { hasLabels } from '../../api/selectors.ts';
import type { Container, NodeSelectorTerm, Pod, PodSpec, Requirement } from '../../api/types/index.ts';
import { MIRROR_POD_ANNOTATION } from '../../api/well-known.ts';
import { type Field, sortedMap } from './field.ts';
import { internalForm, specDiff } from './internal-form.ts';
import { REQUIRED } from './scheduling.ts';

export const MAX_INT32 = 2 ** 31 - 1;
const UPDATABLE_FIELDS = [
  '`spec.containers[*].image`',
  '`spec.initContainers[*].image`',
  '`spec.activeDeadlineSeconds`',
  '`spec.tolerations` (only additions to existing tolerations)',
  '`spec.terminationGracePeriodSeconds` (allow it to be set to 1 if it was previously negative)',
].join(',');

function onlyAdds(term: NodeSelectorTerm | undefined, old: NodeSelectorTerm): boolean {
  const startsWith = (list: Requirement[] = [], start: Requirement[] = []): boolean =>
    sameValue(list.slice(0, start.length), start);
  // An empty term matches no node, so adding to it would widen the choice.
  if (!old.matchExpressions && !old.matchFields) return sameValue(term, old);
  return startsWith(term?.matchExpressions, old.matchExpressions) && startsWith(term?.matchFields, old.matchFields);
}

/** While a pod is gated, its choice of nodes may be narrowed. */
function validateNarrowing(spec: PodSpec, old: PodSpec, field: Field): void {
  if (!hasLabels(old.nodeSelector, spec.nodeSelector)) {
    const rule = 'only additions to spec.nodeSelector are allowed (no mutations or deletions)';
    field.child('nodeSelector').invalid(sortedMap(spec.nodeSelector), rule);
  }
  const [terms, oldTerms] = [spec, old].map((each) => each.affinity?.nodeAffinity?.[REQUIRED]?.nodeSelectorTerms);
  const required = field.child(`affinity.nodeAffinity.${REQUIRED}`);
  if (oldTerms && oldTerms.length !== terms?.length) {
    const rule = 'no additions/deletions to non-empty NodeSelectorTerms list are allowed';
    required.child('nodeSelectorTerms').invalid(internalForm('[]NodeSelectorTerm', terms), rule);
    return;
  }
  required.each('nodeSelectorTerms', oldTerms, (oldTerm, at, index) => {
    if (onlyAdds(terms?.[index], oldTerm)) return;
    at.invalid(
      internalForm('NodeSelectorTerm', terms?.[index]),
      'only additions are allowed (no mutations or deletions)',
    );
  });
}

/** The new spec, with every change that is allowed undone. */
function withoutAllowedChanges(spec: PodSpec, old: PodSpec): PodSpec {
  const withOldImages = (containers: Container[], before: Container[] | undefined): Container[] =>
    containers.map((container, index) => ({ ...container, image: before?.[index]?.image ?? '' }));
  const rest: PodSpec = {
    ...spec,
    containers: withOldImages(spec.containers, old.containers),
    initContainers: spec.initContainers && withOldImages(spec.initContainers, old.initContainers),
    activeDeadlineSeconds: old.activeDeadlineSeconds,
    schedulingGates: old.schedulingGates,
    tolerations: old.tolerations,
  };
  if (!old.schedulingGates) return rest;
  const affinity = { ...spec.affinity, nodeAffinity: old.affinity?.nodeAffinity };
  const isAbsent = !old.affinity && sameValue(affinity, {});
  return { ...rest, nodeSelector: old.nodeSelector, affinity: isAbsent ? undefined : affinity };
}

function validateSpecUpdate(spec: PodSpec, old: PodSpec, field: Field): void {
  for (const list of ['containers', 'initContainers'] as const) {
    if (spec[list]?.length === old[list]?.length) continue;
    field.child(list).forbidden('pod updates may not add or remove containers');
    return;
  }
  const [deadline, oldDeadline] = [spec.activeDeadlineSeconds, old.activeDeadlineSeconds];
  if (deadline !== undefined && (deadline < 0 || deadline > MAX_INT32)) {
    field.child('activeDeadlineSeconds').invalid(deadline, `must be between 0 and ${MAX_INT32}, inclusive`);
    return;
  }
  if (oldDeadline !== undefined && deadline === undefined) {
    field.child('activeDeadlineSeconds').invalid(null, 'must not update from a positive integer to nil value');
  } else if (oldDeadline !== undefined && deadline !== undefined && deadline > oldDeadline) {
    field.child('activeDeadlineSeconds').invalid(deadline, 'must be less than or equal to previous value');
    return;
  }
  const isKept = (before: object): boolean =>
    spec.tolerations?.some((each) => sameValue({ ...before, tolerationSeconds: each.tolerationSeconds }, each)) ??
    false;
  if (old.tolerations && !old.tolerations.every(isKept)) {
    field.child('tolerations').forbidden('existing toleration can not be modified except its tolerationSeconds');
  }
  field.each('schedulingGates', spec.schedulingGates, ({ name }, at) => {
    if (old.schedulingGates?.some((gate) => gate.name === name)) return;
    at.child('name').forbidden(`only deletion is allowed, but found new scheduling gate '${name}'`);
  });
  if (old.schedulingGates) validateNarrowing(spec, old, field);
  const rest = withoutAllowedChanges(spec, old);
  if (sameValue(rest, old)) return;
  field.forbidden(`pod updates may not change fields other than ${UPDATABLE_FIELDS}\n${specDiff(old, rest)}`);
}

export function validatePodUpdate(pod: Pod, old: Pod, root: Field): void {
  const [mirror, oldMirror] = [pod, old].map(({ metadata }) => metadata.annotations?.[MIRROR_POD_ANNOTATION]);
  if (mirror !== oldMirror) {
    const change = oldMirror === undefined ? 'add' : 'remove or update';
    root.child('metadata.annotations').at(MIRROR_POD_ANNOTATION).forbidden(`may not ${change} mirror pod annotation`);
  }
  if (pod.spec !== old.spec) validateSpecUpdate(pod.spec, old.spec, root.child('spec'));
}
