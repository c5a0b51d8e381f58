// What can be judged from API objects and files alone, and so on a real cluster too.
import { findCondition } from '../../api/conditions.ts';
import { lookup, sameValue } from '../../api/objects.ts';
import { isActive, isReady } from '../../api/pods.ts';
import { parseSelector } from '../../api/selector-syntax.ts';
import { matchesSelector } from '../../api/selectors.ts';
import type { Kind, KubeObject, Node, ObjectOf, Pod } from '../../api/types/index.ts';
import { CONTROL_PLANE_ROLE } from '../../api/well-known.ts';
import { KINDS } from '../../apiserver/kinds/index.ts';
import { findKind } from '../../kubectl/kinds.ts';
import { podStatus } from '../../kubectl/printers/pod-status.ts';
import { PENDING } from '../placement.ts';
import { difference, fieldOf, mismatch, unwantedMatch } from './pattern.ts';
import type { Problem, Range, SpreadFault } from './problems.ts';
import type { Amount, Check, FileExpectation, ObjectExpectation, PodsExpectation } from './schema.ts';

export interface Objects {
  list<K extends Kind>(kind: K, namespace?: string): readonly ObjectOf<K>[];
}

export interface World {
  readonly now: Objects;
  /** As the lab began. */
  readonly start: Objects;
  /** The texts in the home folder, by relative path. */
  readonly files: Readonly<Record<string, string>>;
}

const MAX_QUOTED = 200;

const rangeOf = (amount: Amount): Range => (typeof amount === 'number' ? { min: amount, max: amount } : amount);
const isIn = (value: number, { min = 0, max = Number.POSITIVE_INFINITY }: Range): boolean =>
  value >= min && value <= max;
const inNamespace = (name: string, namespace = 'default'): string =>
  namespace === 'default' ? name : `${name} (-n ${namespace})`;

export function firstProblem<T>(items: Iterable<T>, find: (item: T) => Problem | undefined): Problem | undefined {
  for (const item of items) {
    const problem = find(item);
    if (problem) return problem;
  }
  return undefined;
}

function patternProblem(
  label: string,
  object: KubeObject,
  { has, lacks }: Pick<ObjectExpectation, 'has' | 'lacks'>,
): Problem | undefined {
  return (has && mismatch(label, object, has)) ?? (lacks && unwantedMatch(label, object, lacks));
}

function objectProblem(expected: ObjectExpectation, { now, start }: World): Problem | undefined {
  const [type = '', name] = expected.object.split('/');
  const kind = findKind(type) as Kind;
  const namespace = KINDS[kind].namespaced ? expected.namespace : undefined;
  const find = (objects: Objects): KubeObject | undefined =>
    objects.list(kind, namespace).find(({ metadata }) => metadata.name === name);
  const [object, label] = [find(now), inNamespace(expected.object, namespace)];
  if (expected.absent) return object && { reason: 'present', object: label };
  if (!object) return { reason: 'missing', object: label };
  return (
    firstProblem(expected.unchanged, (path) => {
      const [was, is] = [find(start), object].map((each) => path.split('.').reduce(fieldOf, each));
      const problem = difference(label, was, is, path);
      return problem && path === 'metadata.uid' ? { reason: 'replaced', object: label } : problem;
    }) ?? patternProblem(label, object, expected)
  );
}

/** The live pods that an expectation is about. */
export function podsOf(expected: PodsExpectation, objects: Objects): Pod[] {
  const pods = objects.list('Pod', expected.namespace).filter(isActive);
  if ('pod' in expected) return pods.filter(({ metadata }) => metadata.name === expected.pod);
  const selector = { matchExpressions: parseSelector(expected.pods) };
  return pods.filter(({ metadata }) => matchesSelector(selector, metadata.labels));
}

/** The domains are those of the nodes in `on`, or else of the workers, and of any other node that has one of the pods. */
export function spreadFault(
  { spread, on }: PodsExpectation,
  places: readonly string[],
  nodes: readonly Node[],
): SpreadFault | undefined {
  if (!spread) return undefined;
  const tally = new Map<string, number>();
  for (const { metadata } of nodes) {
    const domain = lookup(metadata.labels, spread.by);
    const here = places.filter((place) => place === metadata.name).length;
    const isMeant = on ? on.includes(metadata.name) : lookup(metadata.labels, CONTROL_PLANE_ROLE) === undefined;
    if (domain !== undefined && (isMeant || here > 0)) tally.set(domain, (tally.get(domain) ?? 0) + here);
  }
  const counts = [...tally.values()];
  const fault = (broken: SpreadFault['broken']): SpreadFault => ({
    by: spread.by,
    counts: Object.fromEntries(tally),
    broken,
  });
  const { maxSkew, domains = {}, each = {} } = spread;
  if (maxSkew !== undefined && Math.max(...counts) - Math.min(...counts) > maxSkew) return fault({ maxSkew });
  if (!isIn(counts.filter(Boolean).length, rangeOf(domains))) return fault({ domains: rangeOf(domains) });
  return counts.every((count) => isIn(count, rangeOf(each))) ? undefined : fault({ each: rangeOf(each) });
}

function readyProblem(label: string, pods: readonly Pod[], ready: PodsExpectation['ready']): Problem | undefined {
  const [expected, found] = [rangeOf(ready === 'all' ? pods.length : ready), pods.filter(isReady).length];
  if (isIn(found, expected)) return undefined;
  const pod = pods.find((each) => isReady(each) === found > (expected.min ?? 0));
  const message = pod && findCondition(pod, 'PodScheduled')?.message;
  const example = pod && { pod: pod.metadata.name, status: podStatus(pod), message };
  return { reason: 'ready', pods: label, expected, found, example };
}

function podsProblem(expected: PodsExpectation, { now, start }: World): Problem | undefined {
  const pods = podsOf(expected, now);
  const nameOf = ({ metadata }: Pod): string => inNamespace(`pod/${metadata.name}`, expected.namespace);
  const gone = podsOf(expected, start).find((old) => !pods.some(({ metadata }) => metadata.uid === old.metadata.uid));
  if (expected.untouched && gone) {
    const kept = now.list('Pod', expected.namespace).find(({ metadata }) => metadata.uid === gone.metadata.uid);
    if (kept && isActive(kept))
      return difference(nameOf(gone), gone.metadata.labels, kept.metadata.labels, 'metadata.labels');
    const hasEnded = kept && !isActive(kept) && !kept.metadata.deletionTimestamp;
    return { reason: 'replaced', object: nameOf(gone), status: hasEnded ? podStatus(kept) : undefined };
  }
  const label = inNamespace(
    'pod' in expected ? `pod/${expected.pod}` : expected.pods ? `pods -l ${expected.pods}` : 'pods',
    expected.namespace,
  );
  if (!isIn(pods.length, rangeOf(expected.count))) {
    if (!('pod' in expected))
      return { reason: 'count', pods: label, expected: rangeOf(expected.count), found: pods.length };
    const object = inNamespace(`pod/${expected.pod}`, expected.namespace);
    if (pods.length > 0) return { reason: 'present', object };
    const listed = now.list('Pod', expected.namespace).find(({ metadata }) => metadata.name === expected.pod);
    return { reason: 'missing', object, status: listed && podStatus(listed) };
  }
  const places = pods.map(({ spec }) => spec.nodeName ?? PENDING);
  const stray = pods.find((_, index) => expected.on?.includes(places[index] as string) === false);
  const fault = spreadFault(expected, places, now.list('Node'));
  return (
    firstProblem(pods, (pod) => patternProblem(nameOf(pod), pod, expected)) ??
    readyProblem(label, pods, expected.ready) ??
    (stray && {
      reason: 'node',
      pod: stray.metadata.name,
      expected: expected.on ?? [],
      found: stray.spec.nodeName ?? PENDING,
    }) ??
    (fault && { reason: 'spread', ...fault })
  );
}

/** Any order and layout will do, and `pod/web` counts as `web`. */
function fileProblem({ file, words }: FileExpectation, { files }: World): Problem | undefined {
  const text = lookup(files, file);
  const found = (text?.match(/[^\s,]+/g) ?? []).map((word) =>
    words.includes(word) ? word : word.replace(/^[\w.]+\//, ''),
  );
  if (sameValue(found.toSorted(), words.toSorted())) return undefined;
  return { reason: 'file', file, expected: words.length, found: text?.trim().slice(0, MAX_QUOTED) };
}

export function stateProblem(expected: Check['expect'][number], world: World): Problem | undefined {
  if ('object' in expected) return objectProblem(expected, world);
  return 'file' in expected ? fileProblem(expected, world) : podsProblem(expected, world);
}
