// Which drill comes next. It leans towards what the reader got wrong.
import type { DrillRecord } from '../progress/records.ts';

export interface History {
  /** Drills and exam tasks, the oldest first. */
  readonly results: readonly DrillRecord[];
  /** The topic of each quiz that is waiting for review. */
  readonly missedQuizzes: readonly string[];
}

/** Each result counts this much as the next one in its topic, so that old mistakes fade. */
const FADE = 0.6;
const WEIGHT = { any: 1, untried: 0.5, mistake: 4, missedQuiz: 1.5 };
const MAX_MISSED_QUIZZES = 3;
const RIGHT_IN_A_ROW_TO_RISE = 2;
const TOP_LEVEL = 3;

const resultsIn = (topic: string, { results }: History): DrillRecord[] =>
  results.filter((each) => each.topic === topic);

/** How much of a topic is still wrong. A missed quiz fades too, as drills in its topic are got right. */
function troubleIn(topic: string, history: History): number {
  const missed = history.missedQuizzes.filter((each) => each === topic).length;
  return resultsIn(topic, history).reduce(
    (trouble, { isRight }) => trouble * FADE + (isRight ? 0 : WEIGHT.mistake),
    Math.min(missed, MAX_MISSED_QUIZZES) * WEIGHT.missedQuiz,
  );
}

/** The topics that come up at least twice as often as one that is mastered, the worst first. */
export function weakTopics(topics: readonly string[], history: History): string[] {
  return topics
    .filter((topic) => troubleIn(topic, history) >= WEIGHT.any)
    .sort((a, b) => troubleIn(b, history) - troubleIn(a, history));
}

/** `draw` is from 0 up to 1. Every topic keeps a chance. */
export function chooseTopic<Topic extends string>(topics: readonly Topic[], history: History, draw: number): Topic {
  const weights = topics.map(
    (topic) => WEIGHT.any + troubleIn(topic, history) + (resultsIn(topic, history).length > 0 ? 0 : WEIGHT.untried),
  );
  let left = draw * weights.reduce((sum, weight) => sum + weight, 0);
  const index = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return topics.at(index) as Topic;
}

/** From the level last tried: up after two right in a row, and down after a wrong one. */
export function chooseLevel(topic: string, history: History): number {
  const results = resultsIn(topic, history);
  const last = results.at(-1);
  if (!last) return 1;
  const run = results.length - 1 - results.findLastIndex(({ isRight, level }) => !isRight || level !== last.level);
  const step = !last.isRight ? -1 : run >= RIGHT_IN_A_ROW_TO_RISE ? 1 : 0;
  return Math.min(Math.max(Math.round(last.level) + step, 1), TOP_LEVEL);
}
