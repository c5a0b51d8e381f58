import { alignColumns } from '../kubectl/printers/tabwriter.ts';
import { type Decision, isRejected, type NodeVerdict } from '../scheduler/decision.ts';

function outcome({ scheduler, selected, rule, best, fault, message }: Decision): string[] {
  if (fault) {
    const halt = fault.isRunaway ? ['It places no pods until its code is changed.'] : [];
    return [`${scheduler} failed, so the pod stays Pending.`, message ?? '', ...halt];
  }
  if (!selected) return [`${scheduler} chose no node: ${message}`];
  const bound = `Bound to ${selected} by ${scheduler}`;
  if (rule === 'least-usage') return [`${bound}: no worker reported a lower sum of CPU and memory percent.`];
  if (rule === 'pick') return [`${bound}: pick returned it.`];
  if (best.length > 1) return [`${bound}, picked at random from a tie between ${best.length} nodes.`];
  return [`${bound}: ${rule === 'score' ? 'it had the highest score' : 'it alone passed filter'}.`];
}

function row(node: NodeVerdict, { selected, best, rule }: Decision): string {
  if (isRejected(node)) return `${node.name}\trejected\tfilter returned false`;
  const { name, scores, total } = node;
  const verdict = name === selected ? 'chosen' : best.includes(name) ? 'tied' : 'passed over';
  const sum = `CPU ${scores['cpu-percent']} + memory ${scores['memory-percent']} = ${total}`;
  return `${name}\t${verdict}\t${rule === 'least-usage' ? sum : rule === 'score' ? `score ${total}` : ''}`;
}

/** A reader's text must not steer the terminal. */
const printable = (line: string): string => line.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

/** What `why` says of the usage rule and of a reader's scheduler. */
export function explainCustom(decision: Decision): string {
  const { nodes, logs } = decision;
  const lines = outcome(decision).map(printable);
  if (nodes.length > 0) {
    const table = ['NODE\tVERDICT\tDETAIL', ...nodes.map((node) => row(node, decision))].join('\n');
    lines.push('', alignColumns(table, { padding: 3, minWidth: 0 }).replace(/ +$/gm, ''));
  }
  if (logs) lines.push('', 'console.log:', ...logs.map((line) => `  ${printable(line)}`));
  return lines.join('\n');
}
