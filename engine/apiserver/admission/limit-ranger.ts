import { lookup } from '../../api/objects.ts';
import { podLimits, podRequests } from '../../api/pod-resources.ts';
import { compareQuantities, milliValue } from '../../api/quantity.ts';
import type { Container, LimitRange, LimitRangeItem, PodSpec, ResourceRequirements } from '../../api/types/index.ts';
import { aggregate, forbidden } from '../errors.ts';
import { oncePerSpec } from './once-per-spec.ts';
import type { AdmissionPlugin } from './plugin.ts';
import { limitRangesIn } from './policies.ts';

const ANNOTATION = 'kubernetes.io/limit-ranger';

/** The spec with the range's defaults, and the annotation that owns up to them if there were any. */
const withDefaults = oncePerSpec((range: LimitRange, given): { spec: PodSpec; note?: string } => {
  const item = range.spec.limits.find(({ type }) => type === 'Container');
  const defaults = { request: item?.defaultRequest, limit: item?.default };
  const notes: string[] = [];
  const complete = (container: Container, role: string): Container => {
    const resources = { ...container.resources };
    for (const side of ['request', 'limit'] as const) {
      const own = resources[`${side}s`];
      const added = Object.keys(defaults[side] ?? {}).filter((name) => lookup(own, name) === undefined);
      if (added.length === 0) continue;
      resources[`${side}s`] = { ...defaults[side], ...own };
      notes.push(`${added.sort().join(', ')} ${side} for ${role} ${container.name}`);
    }
    return { ...container, resources };
  };
  const spec = { ...given, containers: given.containers.map((each) => complete(each, 'container')) };
  spec.initContainers &&= spec.initContainers.map((each) => complete(each, 'init container'));
  return notes.length > 0 ? { spec, note: `LimitRanger plugin set: ${notes.join('; ')}` } : { spec: given };
});

function* breaches(item: LimitRangeItem, { requests, limits }: ResourceRequirements): Generator<string> {
  const amounts = (name: string) => ({ request: lookup(requests, name), limit: lookup(limits, name) });
  const bounds = [
    { word: 'minimum', list: item.min, sides: ['request', 'limit'], beyond: -1 },
    { word: 'maximum', list: item.max, sides: ['limit', 'request'], beyond: 1 },
  ] as const;
  for (const { word, list, sides, beyond } of bounds) {
    for (const [name, bound] of Object.entries(list ?? {})) {
      const [own, rule] = [amounts(name), `${word} ${name} usage per ${item.type} is ${bound}`];
      const broken = sides.find((side) => compareQuantities(own[side] ?? bound, bound) === beyond);
      if (own[sides[0]] === undefined) yield `${rule}.  No ${sides[0]} is specified`;
      else if (broken) yield `${rule}, but ${broken} is ${own[broken]}`;
    }
  }
  for (const [name, bound] of Object.entries(item.maxLimitRequestRatio ?? {})) {
    const rule = `${name} max limit to request ratio per ${item.type} is ${bound}`;
    const { request = '0', limit = '0' } = amounts(name);
    const missing = milliValue(request) === 0 ? 'request' : milliValue(limit) === 0 ? 'limit' : undefined;
    const ratio = milliValue(limit) / milliValue(request);
    if (missing) yield `${rule}, but no ${missing} is specified or ${missing} is 0`;
    else if (ratio * 1000 > milliValue(bound)) yield `${rule}, but provided ratio is ${ratio.toFixed(6)}`;
  }
}

/** What an item of this type bounds. A pod's total leaves out its overhead. */
function subjects(type: string, spec: PodSpec): ResourceRequirements[] {
  if (type === 'Container') return [...spec.containers, ...(spec.initContainers ?? [])].map((each) => each.resources);
  if (type !== 'Pod') return [];
  const own = { ...spec, overhead: undefined };
  return [{ requests: podRequests(own), limits: podLimits(own) }];
}

const problemsOf = oncePerSpec((range: LimitRange, spec) =>
  range.spec.limits.flatMap((item) => subjects(item.type, spec).flatMap((each) => [...breaches(item, each)])),
);

/** Fills in and bounds a new pod's requests and limits. A pod that exists is left alone until it is resized. */
export const limitRanger: AdmissionPlugin = {
  name: 'LimitRanger',
  admit({ object: pod, old, subresource, store }) {
    if (pod.kind !== 'Pod' || (old && !subresource)) return;
    for (const range of limitRangesIn(store, pod.metadata.namespace)) {
      const { spec, note } = withDefaults(range, pod.spec);
      pod.spec = spec;
      if (note) pod.metadata.annotations = { ...pod.metadata.annotations, [ANNOTATION]: note };
    }
  },
  validate({ object: pod, old, subresource, store }) {
    if (pod.kind !== 'Pod' || (old && !subresource)) return;
    for (const range of limitRangesIn(store, pod.metadata.namespace)) {
      const problems = problemsOf(range, pod.spec);
      if (problems.length > 0) throw forbidden(pod, aggregate(problems));
    }
  },
};
