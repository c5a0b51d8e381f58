import { alignColumns } from '../kubectl/printers/tabwriter.ts';
import type { Decision, NodeVerdict } from '../scheduler/decision.ts';
import { english as words } from './english.ts';
import { customDetail, describeCustom, verdictOf } from './words.ts';

function row(node: NodeVerdict, decision: Decision): string {
  const verdict = verdictOf(node, decision);
  const name = verdict === 'fits' ? words.custom.passedOver : words.decision.verdicts[verdict];
  return [node.name, name, customDetail(node, decision, words)].join('\t');
}

/** A reader's text must not steer the terminal. */
const printable = (line: string): string => line.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

/** What `why` says of the usage rule and of a reader's scheduler. */
export function explainCustom(decision: Decision): string {
  const { nodes, logs } = decision;
  const lines = describeCustom(decision, words).map(printable);
  if (nodes.length > 0) {
    const table = ['NODE\tVERDICT\tDETAIL', ...nodes.map((node) => row(node, decision))].join('\n');
    lines.push('', alignColumns(table, { padding: 3, minWidth: 0 }).replace(/ +$/gm, ''));
  }
  if (logs) lines.push('', 'console.log:', ...logs.map((line) => `  ${printable(line)}`));
  return lines.join('\n');
}
