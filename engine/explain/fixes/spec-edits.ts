import { requiredTerms } from '../../api/node-affinity.ts';
import { lookup, sameValue } from '../../api/objects.ts';
import type { Container, Pod, PodAffinity, PodSpec, Quantity, ResourceRequirements } from '../../api/types/index.ts';
import { DEFAULT_SCHEDULER } from '../../api/well-known.ts';
import { isOvercommittable } from '../../apiserver/validation/resources.ts';
import type { Edit, OneOf, SpecEdits } from '../types.ts';

type SpecEdit = OneOf<SpecEdits>;

/** Through JSON, so that no two parts of the copy are one object. */
const copyOf = (spec: PodSpec): PodSpec => JSON.parse(JSON.stringify(spec));
const containersOf = (spec: PodSpec): Container[] => [...spec.containers, ...(spec.initContainers ?? [])];
export const unlessEmpty = <T>(list: T[] | undefined): T[] | undefined => (list?.length ? list : undefined);

export function isSpecEdit(edit: Edit): edit is SpecEdit {
  return !('node' in edit || 'pod' in edit);
}

/** The API server merges `matchLabelKeys` into a new pod's selectors, and refuses a pod in which that is already done. */
export function specAsWritten({ spec, metadata: { labels } }: Pod): PodSpec {
  const copy = copyOf(spec);
  const terms = [copy.affinity?.podAffinity, copy.affinity?.podAntiAffinity].flatMap((rules) => [
    ...(rules?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
    ...(rules?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map(({ podAffinityTerm }) => podAffinityTerm),
  ]);
  for (const term of [...terms, ...(copy.topologySpreadConstraints ?? [])]) {
    const keys = [...(term.matchLabelKeys ?? []), ...(('mismatchLabelKeys' in term && term.mismatchLabelKeys) || [])];
    const isMerged = ({ key, values }: { key: string; values?: string[] }): boolean =>
      keys.includes(key) && sameValue(values, [lookup(labels, key)]);
    const selector = term.labelSelector;
    if (selector) selector.matchExpressions = unlessEmpty(selector.matchExpressions?.filter((each) => !isMerged(each)));
  }
  return copy;
}

function withRequest(resources: ResourceRequirements = {}, name: string, amount: Quantity): ResourceRequirements {
  const limits = isOvercommittable(name) ? resources.limits : { ...resources.limits, [name]: amount };
  return { ...resources, limits, requests: { ...resources.requests, [name]: amount } };
}

function soften(rules: PodAffinity | undefined, isChosen: (term: number) => boolean): void {
  if (!rules) return;
  const required = rules.requiredDuringSchedulingIgnoredDuringExecution ?? [];
  rules.requiredDuringSchedulingIgnoredDuringExecution = unlessEmpty(required.filter((_, term) => !isChosen(term)));
  rules.preferredDuringSchedulingIgnoredDuringExecution = [
    ...(rules.preferredDuringSchedulingIgnoredDuringExecution ?? []),
    ...required.filter((_, term) => isChosen(term)).map((podAffinityTerm) => ({ weight: 100, podAffinityTerm })),
  ];
}

function dropRequirement(spec: PodSpec, { term: index, requirement }: SpecEdits['dropRequirement']): void {
  const [term, affinity] = [requiredTerms(spec)?.[index], spec.affinity?.nodeAffinity];
  if (!term || !affinity) return;
  for (const list of ['matchExpressions', 'matchFields'] as const)
    term[list] = unlessEmpty(term[list]?.filter((each) => !sameValue(each, requirement)));
  // An empty term would match no node, where the aim is that it match any.
  if (!term.matchExpressions && !term.matchFields) affinity.requiredDuringSchedulingIgnoredDuringExecution = undefined;
}

function loosenSpread(spec: PodSpec, edit: SpecEdit & { kind: 'maxSkew' | 'softenSpread' }): void {
  const onKey = (spec.topologySpreadConstraints ?? []).filter(({ topologyKey }) => topologyKey === edit.topologyKey);
  const hard = onKey.find(({ whenUnsatisfiable }) => whenUnsatisfiable === 'DoNotSchedule');
  if (!hard) return;
  if (edit.kind === 'maxSkew') hard.maxSkew = edit.to;
  // The API allows one soft constraint for a key.
  else if (onKey.length > 1)
    spec.topologySpreadConstraints = spec.topologySpreadConstraints?.filter((each) => each !== hard);
  else Object.assign(hard, { whenUnsatisfiable: 'ScheduleAnyway', minDomains: undefined });
}

function apply(spec: PodSpec, edit: SpecEdit): void {
  switch (edit.kind) {
    case 'tolerate': {
      const { key, value, effect } = edit.taint;
      spec.tolerations = [
        ...(spec.tolerations ?? []),
        { key, operator: value ? 'Equal' : 'Exists', value: value || undefined, effect },
      ];
      break;
    }
    case 'dropSelector':
      delete spec.nodeSelector?.[edit.key];
      break;
    case 'dropRequirement':
      dropRequirement(spec, edit);
      break;
    case 'dropHostPort':
      for (const port of containersOf(spec).flatMap(({ ports = [] }) => ports))
        if (port.hostPort === edit.port) port.hostPort = undefined;
      break;
    case 'request':
      for (const container of containersOf(spec)) {
        const amount = lookup(edit.containers, container.name);
        if (amount) container.resources = withRequest(container.resources, edit.resource, amount);
      }
      if (edit.podLevel) spec.resources = withRequest(spec.resources, edit.resource, edit.podLevel);
      break;
    case 'maxSkew':
    case 'softenSpread':
      loosenSpread(spec, edit);
      break;
    case 'softenAffinity':
      soften(spec.affinity?.podAffinity, () => true);
      break;
    case 'softenAntiAffinity':
      soften(spec.affinity?.podAntiAffinity, (term) => term === edit.term);
      break;
    case 'ungate':
      spec.schedulingGates = undefined;
      break;
    case 'defaultScheduler':
      spec.schedulerName = DEFAULT_SCHEDULER;
  }
}

export function editedSpec(spec: PodSpec, edits: readonly SpecEdit[]): PodSpec {
  const copy = copyOf(spec);
  // Later terms first, so that moving one does not renumber the next.
  const termOf = (edit: SpecEdit): number => ('term' in edit ? edit.term : 0);
  for (const edit of edits.toSorted((a, b) => termOf(b) - termOf(a))) apply(copy, edit);
  return copyOf(copy);
}
