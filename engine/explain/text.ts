// An explanation as the terminal prints it.
import { alignColumns } from '../kubectl/printers/tabwriter.ts';
import { type Decision, isRejected, type NodeVerdict } from '../scheduler/decision.ts';
import { english as words } from './english.ts';
import { overviewOf } from './groups.ts';
import type { Diagnosis, Explanation, Remedies } from './types.ts';
import { explainCustom } from './why-custom.ts';
import { describeDecision, describeOutcome, describePreemption, inWords, leadingNodes, verdictOf } from './words.ts';

const MAX_ROWS = 20;

const cited = (sentence: string, { chapter }: { chapter: string }): string => `${sentence} [${chapter}/]`;

function verdictRow(node: NodeVerdict, decision: Decision): string {
  const start = `${node.name}\t${words.decision.verdicts[verdictOf(node, decision)]}\t`;
  if (isRejected(node)) return `${start}${node.rejectedBy}: ${node.reasons.join(', ')}`;
  return Object.keys(node.scores).length > 0 ? start + words.decision.score(node.total) : start;
}

function scoreRows(nodes: readonly NodeVerdict[]): string[] {
  const scored = nodes.flatMap((node) => (isRejected(node) ? [] : node));
  const plugins = Object.keys(scored[0]?.scores ?? {});
  if (plugins.length === 0) return [];
  const rows = [
    ['WEIGHTED SCORE', ...plugins, 'total'],
    ...scored.map(({ name, scores, total }) => [name, ...Object.values(scores), total]),
  ];
  // A few nodes read best side by side, and many one below another.
  const laidOut = scored.length > 6 ? rows : (rows[0] ?? []).map((_, column) => rows.map((row) => row[column]));
  return ['', ...laidOut.map((cells) => cells.join('\t'))];
}

function attemptText(decision: Decision): string {
  if (decision.rule || decision.fault) return explainCustom(decision);
  const { skippedNodes, message } = decision;
  const nodes = leadingNodes(decision, MAX_ROWS);
  const lines = [describeDecision(decision, words)];
  // Where many nodes were all rejected, the groups that follow say more.
  if (decision.selected || nodes.length === decision.nodes.length) {
    lines.push('', 'NODE\tVERDICT\tDETAIL', ...nodes.map((node) => verdictRow(node, decision)), ...scoreRows(nodes));
    if (nodes.length < decision.nodes.length)
      lines.push('', words.decision.unlisted(decision.nodes.length - nodes.length));
  }
  if (skippedNodes > 0) lines.push('', words.decision.skipped(skippedNodes));
  if (decision.preemption) lines.push('', ...describePreemption(decision, words));
  if (message) lines.push('', words.decision.says(message));
  return alignColumns(lines.join('\n'), { padding: 3, minWidth: 0 }).replace(/ +$/gm, '');
}

function diagnosisLines(diagnosis: Diagnosis): string[] {
  const { groups, others, tally } = overviewOf(diagnosis);
  const lines = diagnosis.blockers.map((blocker) => cited(inWords(blocker, words.blockers), blocker));
  for (const { nodes, obstacles } of groups) {
    const reasons = obstacles.map((obstacle) => cited(inWords(obstacle, words.obstacles), obstacle));
    lines.push(words.nodes(nodes), ...(reasons.length > 0 ? reasons : [words.fits]).map((line) => `  - ${line}`));
  }
  if (others > 0) lines.push(words.otherNodes(others));
  for (const { obstacle, nodes } of tally)
    lines.push(`  - ${cited(words.onNodes(nodes, inWords(obstacle, words.obstacles)), obstacle)}`);
  return ['', `${words.headings.obstacles}:`, ...[...lines, ...diagnosis.notSimulated].map((line) => `  ${line}`)];
}

function remedyLines({ fixes, advice }: Remedies): string[] {
  if (fixes.length + advice.length === 0) return ['', words.noFix];
  const lines = fixes.length > 0 ? ['', `${words.headings.fixes}:`] : [];
  fixes.forEach((fix, index) => {
    lines.push(
      `  ${index + 1}. ${fix.summary}`,
      `     ${describeOutcome(fix, words).join(' ')}`,
      `     ${fix.command}`,
    );
  });
  if (advice.length > 0) lines.push('', `${words.headings.advice}:`);
  for (const each of advice) lines.push(`  - ${each.summary}`, `    ${describeOutcome(each, words).join(' ')}`);
  return lines;
}

/** Why there is no attempt to show. */
export function noteText({ note, diagnosis }: Explanation): string | undefined {
  const blocker = diagnosis?.blockers[0];
  return note && (blocker ? inWords(blocker, words.blockers) : inWords(note, words.notes));
}

export function explanationText(explanation: Explanation): string {
  const { pod, decision, note, diagnosis } = explanation;
  const opening = decision ? attemptText(decision) : note && inWords(note, words.notes);
  const rest = diagnosis
    ? [...diagnosisLines(diagnosis), ...(note?.kind === 'held' ? [] : remedyLines(explanation))]
    : [];
  return `${[`${pod}: ${opening}`, ...rest].join('\n')}\n`;
}
