import { labelValueErrors } from '../../api/names.ts';
import { matchesRequiredAffinity, matchesTerm, requiredTerms } from '../../api/node-affinity.ts';
import { quote } from '../../api/quote.ts';
import { parseInt64 } from '../../api/selectors.ts';
import type { Node, NodeSelectorTerm, Pod, Requirement } from '../../api/types/index.ts';
import type { NodeList } from '../cache/node-list.ts';
import type { PluginArgs } from '../config/types.ts';
import { type Plugin, rejection, scaleToMax, whenNodeStartsToFit } from './plugin.ts';

const NO_MATCH = rejection('NodeAffinity', "node(s) didn't match Pod's node affinity/selector");
const NOT_ALLOWED = rejection('NodeAffinity', "node(s) didn't match scheduler-enforced node affinity");
const CONFLICT = rejection('NodeAffinity', 'pod affinity terms conflict');

/** The nodes that a term names outright, as a DaemonSet's pods do. */
function namedNodes({ matchFields = [] }: NodeSelectorTerm): string[] | undefined {
  const [first, ...rest] = matchFields.filter(({ operator }) => operator === 'In').map(({ values = [] }) => values);
  return first?.filter((name) => rest.every((names) => names.includes(name)));
}

function valueProblems({ key, operator, values = [] }: Requirement): string[] {
  const needsInteger = operator === 'Gt' || operator === 'Lt';
  return values.flatMap((value, index) => {
    const syntax = labelValueErrors(value).join('; ');
    const isNoInteger = needsInteger && parseInt64(value) === undefined;
    if (!syntax && !isNoInteger) return [];
    const invalid = `Invalid value: ${quote(value)}`;
    return [
      ...(isNoInteger ? [`values[${index}]: ${invalid}: for 'Gt', 'Lt' operators, the value must be an integer`] : []),
      ...(syntax ? [`values[${index}][${key}]: ${invalid}: ${syntax}`] : []),
    ];
  });
}

/** The API accepts `Gt: [abc]` in a preferred term, and values that no label could have. Either stops the cycle. */
function whyIncomparable({ spec }: Pod): string | undefined {
  const preferred = spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution;
  if (!preferred) return undefined;
  const problems: string[] = [];
  for (const [term, { preference }] of preferred.entries())
    for (const [index, requirement] of (preference.matchExpressions ?? []).entries())
      for (const problem of valueProblems(requirement))
        problems.push(`[${term}].matchExpressions[${index}].${problem}`);
  return problems.length > 1 ? `[${problems.join(', ')}]` : problems[0];
}

type Preferences = readonly { readonly preference: NodeSelectorTerm; readonly weight: number }[];

/** For each node, the weights of the preferences that it meets. */
function sumsOf(preferred: Preferences, added: Preferences, list: NodeList): Int32Array {
  const question = `prefers ${JSON.stringify(preferred)}`;
  return list.rememberByNode(added.length > 0 ? question + JSON.stringify(added) : question, ({ node }) =>
    [...preferred, ...added].reduce(
      (sum, { preference, weight }) => (matchesTerm(preference, node) ? sum + weight : sum),
      0,
    ),
  );
}

function scorer(added: Preferences): Plugin['score'] {
  return ({ pod: { spec } }, nodes, scores, { list }) => {
    const preferred = spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution;
    if (!preferred?.length && added.length === 0) return false;
    scaleToMax(nodes, sumsOf(preferred ?? [], added, list), scores);
    return true;
  };
}

const ofThePod: Plugin = {
  name: 'NodeAffinity',

  narrow({ spec }) {
    const named = requiredTerms(spec)?.map(namedNodes);
    if (!named?.length || !named.every((names) => names !== undefined)) return undefined;
    const names = [...new Set(named.flat())];
    return names.length > 0 ? names : CONFLICT;
  },

  filter({ pod: { spec } }, { list }) {
    const terms = requiredTerms(spec);
    if (!spec.nodeSelector && !terms) return undefined;
    // A rule that names its nodes is one pod's own, and is tried on those few alone.
    if (terms?.every(namedNodes))
      return { check: ({ node }) => (matchesRequiredAffinity(spec, node) ? undefined : NO_MATCH) };
    const question = `requires ${JSON.stringify([spec.nodeSelector, terms])}`;
    const suits = list.rememberByNode(question, ({ node }) => Number(matchesRequiredAffinity(spec, node)));
    return {
      check: ({ index }) => (suits[index] ? undefined : NO_MATCH),
      markSuspects(from, to, marks) {
        for (let index = from; index < to; index++) if (!suits[index]) marks[index] = 1;
      },
    };
  },

  preScore: whyIncomparable,

  score: scorer([]),

  onNode: whenNodeStartsToFit((pod, node) => matchesRequiredAffinity(pod.spec, node)),
};

/** A profile's `addedAffinity` holds for every pod, on top of the pod's own. */
export function nodeAffinity({ addedAffinity }: PluginArgs['NodeAffinity'] = {}): Plugin {
  if (!addedAffinity) return ofThePod;
  const terms = addedAffinity.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms;
  const isAllowed = (node: Node): boolean => terms?.some((term) => matchesTerm(term, node)) ?? true;
  return {
    ...ofThePod,
    filter(info, cache) {
      const own = ofThePod.filter?.(info, cache);
      return terms ? { check: (node) => (isAllowed(node.node) ? own?.check(node) : NOT_ALLOWED) } : own;
    },
    score: scorer(addedAffinity.preferredDuringSchedulingIgnoredDuringExecution ?? []),
    onNode: whenNodeStartsToFit((pod, node) => isAllowed(node) && matchesRequiredAffinity(pod.spec, node)),
  };
}
