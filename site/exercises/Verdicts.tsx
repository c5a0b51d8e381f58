import type { JSX } from 'preact';
import type { PodTrace } from '#engine/exercise/trace.ts';
import {
  type Decision,
  type FeasibleNode,
  isRejected,
  type NodeVerdict,
  type PluginName,
} from '#engine/scheduler/decision.ts';
import { translate } from '../i18n/index.ts';
import { strings } from './strings.ts';

type Words = (typeof strings)['en']['decision'];

/** Only the plugins that tell the nodes apart are worth a reader's attention. */
function scoreDetail(node: FeasibleNode, { nodes, rule }: Decision, words: Words): string {
  const { 'cpu-percent': cpu = 0, 'memory-percent': memory = 0 } = node.scores;
  if (rule === 'least-usage') return words.usageSum(cpu, memory, node.total);
  if (rule) return rule === 'score' ? words.score(node.total) : '';
  const rivals = nodes.flatMap((other) => (isRejected(other) ? [] : other));
  if (rivals.length === 1) return words.only;
  const plugins = (Object.keys(node.scores) as PluginName[]).filter((plugin) =>
    rivals.some(({ scores }) => scores[plugin] !== node.scores[plugin]),
  );
  const parts = plugins.map((plugin) => `${plugin} ${node.scores[plugin]}`);
  return `${words.score(node.total)}: ${parts.join(', ') || words.same}`;
}

function standing(node: NodeVerdict, { best, rule }: Decision): 'rejected' | 'fits' | 'passedOver' | 'chosen' | 'tied' {
  if (isRejected(node)) return 'rejected';
  if (!best.includes(node.name)) return rule === 'pick' || rule === 'least-usage' ? 'passedOver' : 'fits';
  return best.length > 1 ? 'tied' : 'chosen';
}

/** A scheduling decision as a table: each node, and why it won, lost or was turned down. */
export function Verdicts({ trace: { pod, decision }, lang }: { trace: PodTrace; lang: string }): JSX.Element {
  const words = translate(strings, lang).decision;
  return (
    <table class="verdicts">
      <caption>{words.title(pod)}</caption>
      <tbody>
        {decision.nodes.map((node) => (
          <tr key={node.name} data-standing={standing(node, decision)}>
            <th scope="row">{node.name}</th>
            <td>{words[standing(node, decision)]}</td>
            <td>
              {isRejected(node) ? `${node.rejectedBy}: ${node.reasons.join(', ')}` : scoreDetail(node, decision, words)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
