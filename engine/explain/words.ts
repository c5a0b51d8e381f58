// Puts an explanation into words, in any language. The terminal and the page both lay out what this gives.
import { type Decision, isRejected, type NodeVerdict } from '../scheduler/decision.ts';
import type { ExplainWords } from './english.ts';
import type { Change, Move, OneOf, Outcome } from './types.ts';

export type WordsFor<Table> = { readonly [K in keyof Table]: (data: Table[K]) => string };

export function inWords<Table>(item: OneOf<Table>, words: WordsFor<Table>): string {
  return words[item.kind](item);
}

export function describeChange({ edits, target, recreates }: Change, words: ExplainWords): string {
  const sentences = edits.map((edit) => inWords(edit, words.edits));
  if (target) sentences.push(words.target(target, Boolean(recreates)));
  if (target?.isInferred) sentences.push(words.inferred(target));
  return sentences.join(' ');
}

/** Where the pod went in the trial, and what else moved. */
export function describeOutcome({ node, starts, moves }: Outcome, words: ExplainWords): string[] {
  const kinds = [...new Set<Move['kind']>(moves.map(({ kind }) => kind))];
  const others = kinds.map((kind) =>
    words.moves[kind](moves.filter((move) => move.kind === kind).map(({ pod }) => pod)),
  );
  return [starts ? words.runs(node) : words.doesNotStart(node), ...(others.length > 0 ? others : [words.nothingMoves])];
}

export function describeDecision(decision: Decision, { decision: words }: ExplainWords): string {
  const { selected, best, nodes, skippedNodes, preemption } = decision;
  // Without an error, an attempt that chose no node has rejected every one.
  if (!selected && (skippedNodes > 0 || !nodes.every(isRejected))) return words.error;
  if (!selected) return preemption ? words.preempting(preemption.node) : words.none;
  if (best.length > 1) return words.tie(selected, best.length);
  if (nodes.filter((node) => !isRejected(node)).length > 1) return words.highest(selected);
  return skippedNodes > 0 ? words.nominated(selected) : words.only(selected);
}

/** The same for the usage rule and for a reader's scheduler, with the fault if it had one. */
export function describeCustom(decision: Decision, { custom: words }: ExplainWords): string[] {
  const { scheduler, selected, rule, best, fault, message = '' } = decision;
  if (fault) return [words.failed(scheduler), message, ...(fault.isRunaway ? [words.halted] : [])];
  if (!selected) return [words.none(scheduler, message)];
  if (rule === 'least-usage') return [words.leastUsage(selected, scheduler)];
  if (rule === 'pick') return [words.picked(selected, scheduler)];
  if (best.length > 1) return [words.tie(selected, scheduler, best.length)];
  return [(rule === 'score' ? words.highest : words.only)(selected, scheduler)];
}

export function customDetail(node: NodeVerdict, { rule }: Decision, words: ExplainWords): string {
  if (isRejected(node)) return words.custom.filtered;
  const { scores, total } = node;
  if (rule === 'least-usage') return words.custom.sum(scores['cpu-percent'] ?? 0, scores['memory-percent'] ?? 0, total);
  return rule === 'score' ? words.decision.score(total) : '';
}

export function verdictOf(node: NodeVerdict, { selected, best }: Decision): 'rejected' | 'chosen' | 'tied' | 'fits' {
  if (isRejected(node)) return 'rejected';
  return node.name === selected ? 'chosen' : best.includes(node.name) ? 'tied' : 'fits';
}

export function describePreemption({ preemption }: Decision, { decision: words }: ExplainWords): string[] {
  if (!preemption) return [];
  return [words.preempted(preemption), ...preemption.rivals.map((rival) => words.passedOver(rival))];
}

/** All the nodes of an attempt if they are few, and otherwise the chosen one and its nearest rivals. */
export function leadingNodes({ nodes, selected }: Decision, limit: number): readonly NodeVerdict[] {
  if (nodes.length <= limit) return nodes;
  const rank = (node: NodeVerdict): number => (isRejected(node) ? -1 : node.total + Number(node.name === selected));
  return nodes.toSorted((a, b) => rank(b) - rank(a)).slice(0, limit);
}
