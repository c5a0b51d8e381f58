import type { Arrival, Block, Leaver, Outcome, Problem, Question, WhatIf } from './types.ts';

type Topic = keyof Outcome | 'blocks';
type Table<U extends { type: string }> = { readonly [T in U['type']]: (item: U & { readonly type: T }) => string };

export interface WhatIfWords {
  question(question: Question): string;
  readonly problems: Table<Problem>;
  readonly blocks: Table<Block>;
  readonly titles: Readonly<Record<Topic, (count: number) => string>>;
  /** From the titles of the sections that have anything in them. */
  summary(titles: readonly string[]): string;
  move(move: Outcome['moves'][number]): string;
  arrival(arrival: Arrival): string;
  leaver(leaver: Leaver): string;
  pending(pods: readonly string[], message: string | undefined): string;
  duration(seconds: number): string;
  readonly ties: string;
  readonly unchanged: string;
}

export interface Section {
  readonly topic: Topic;
  readonly title: string;
  readonly lines: readonly string[];
}

export interface WhatIfText {
  /** Absent if it could not be played. */
  readonly question?: string;
  readonly summary: string;
  readonly sections: readonly Section[];
  readonly notes: readonly string[];
}

/** Replicas wait for the same reason, which is worth saying once. */
function pendingLines({ pending }: WhatIf, words: WhatIfWords): string[] {
  const byMessage = new Map<string | undefined, string[]>();
  for (const { pod, message } of pending) if (!byMessage.get(message)?.push(pod)) byMessage.set(message, [pod]);
  return [...byMessage].map(([message, pods]) => words.pending(pods, message));
}

export function describeWhatIf(answer: WhatIf, words: WhatIfWords): WhatIfText {
  const question = words.question(answer.question);
  const { problem, ties, seconds } = answer;
  if (problem) {
    const summary = (words.problems[problem.type] as (problem: Problem) => string)(problem);
    return { summary, sections: [], notes: [] };
  }
  const section = (topic: Topic, lines: string[]): Section[] =>
    lines.length > 0 ? [{ topic, title: words.titles[topic](answer[topic].length), lines }] : [];
  const sections = [
    ...section(
      'blocks',
      answer.blocks.map((block) => (words.blocks[block.type] as (block: Block) => string)(block)),
    ),
    ...section('lost', answer.lost.map(words.leaver)),
    ...section('pending', pendingLines(answer, words)),
    ...section('preempted', answer.preempted.map(words.leaver)),
    ...section('stranded', answer.stranded.map(words.leaver)),
    ...section('removed', answer.removed.map(words.leaver)),
    ...section('moves', answer.moves.map(words.move)),
    ...section('added', answer.added.map(words.arrival)),
  ];
  const notes = [...(seconds > 0 ? [words.duration(seconds)] : []), ...(ties > 0 ? [words.ties] : []), words.unchanged];
  return { question, summary: words.summary(sections.map(({ title }) => title)), sections, notes };
}
