import { labelValueErrors } from '../../api/names.ts';
import { matchesRequiredAffinity, matchesTerm, requiredTerms } from '../../api/node-affinity.ts';
import { quote } from '../../api/quote.ts';
import { parseInt64 } from '../../api/selectors.ts';
import type { NodeSelectorTerm, PodSpec, Requirement } from '../../api/types/index.ts';
import type { NodeInfo } from '../cache/node-info.ts';
import type { NodeList } from '../cache/node-list.ts';
import { type Plugin, rejection, SchedulerError, scaleToMax, whenNodeStartsToFit } from './plugin.ts';

const NO_MATCH = rejection('NodeAffinity', "node(s) didn't match Pod's node affinity/selector");
const CONFLICT = rejection('NodeAffinity', 'pod affinity terms conflict');

/** The nodes that a term names outright, as a DaemonSet's pods do. */
function namedNodes({ matchFields = [] }: NodeSelectorTerm): string[] | undefined {
  const [first, ...rest] = matchFields.filter(({ operator }) => operator === 'In').map(({ values = [] }) => values);
  return first?.filter((name) => rest.every((names) => names.includes(name)));
}

function valueProblems({ key, operator, values = [] }: Requirement): string[] {
  const needsInteger = operator === 'Gt' || operator === 'Lt';
  return values.flatMap((value, index) => {
    const invalid = `Invalid value: ${quote(value)}`;
    const syntax = labelValueErrors(value).join('; ');
    return [
      ...(needsInteger && parseInt64(value) === undefined
        ? [`values[${index}]: ${invalid}: for 'Gt', 'Lt' operators, the value must be an integer`]
        : []),
      ...(syntax ? [`values[${index}][${key}]: ${invalid}: ${syntax}`] : []),
    ];
  });
}

/** The API accepts `Gt: [abc]` in a preferred term, and values that no label could have. Either stops the cycle. */
function assertComparable(preferences: readonly NodeSelectorTerm[]): void {
  const problems = preferences.flatMap(({ matchExpressions = [] }, term) =>
    matchExpressions.flatMap((requirement, index) =>
      valueProblems(requirement).map((problem) => `[${term}].matchExpressions[${index}].${problem}`),
    ),
  );
  if (problems.length === 0) return;
  const text = problems.length === 1 ? problems[0] : `[${problems.join(', ')}]`;
  throw new SchedulerError(`running PreScore plugin "NodeAffinity": ${text}`);
}

/** Tests a node against the pod's `nodeSelector` and required terms. Nothing, if it has neither. */
function suitsRequiredAffinity(spec: PodSpec, list: NodeList): ((node: NodeInfo) => boolean) | undefined {
  if (!spec.nodeSelector && !requiredTerms(spec)) return undefined;
  const question = `requires ${JSON.stringify([spec.nodeSelector, requiredTerms(spec)])}`;
  return list.rememberByNode(question, ({ node }) => matchesRequiredAffinity(spec, node));
}

export const nodeAffinity: Plugin = {
  name: 'NodeAffinity',

  narrow({ spec }) {
    const named = requiredTerms(spec)?.map(namedNodes);
    if (!named?.length || !named.every((names) => names !== undefined)) return undefined;
    const names = [...new Set(named.flat())];
    return names.length > 0 ? names : CONFLICT;
  },

  filter({ pod: { spec } }, { list }) {
    const suits = suitsRequiredAffinity(spec, list);
    return suits && { check: (node) => (suits(node) ? undefined : NO_MATCH) };
  },

  score({ pod: { spec } }, nodes, scores, { list }) {
    const preferred = spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution;
    if (!preferred?.length) return false;
    const question = `prefers ${JSON.stringify(preferred)}`;
    list.remember(`validly ${question}`, () => assertComparable(preferred.map(({ preference }) => preference)));
    const sumOf = list.rememberByNode(question, ({ node }) =>
      preferred.reduce((sum, { preference, weight }) => (matchesTerm(preference, node) ? sum + weight : sum), 0),
    );
    scaleToMax(nodes, sumOf, scores);
    return true;
  },

  onNode: whenNodeStartsToFit((pod, node) => matchesRequiredAffinity(pod.spec, node)),
};
