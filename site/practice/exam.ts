// The rules of the mock exam: what is set, and how it is scored.
import { MINUTE } from '#engine/api/time.ts';
import { drillId, TOPICS } from '#engine/drills/id.ts';
import type { Grade } from '#engine/exercise/lab/result.ts';
import type { Rubric } from '#engine/exercise/lab/schema.ts';
import { hash } from '#engine/sim/random.ts';
import type { ExamRecord, TaskScore } from '../progress/records.ts';

export const MINUTES_PER_TASK = 5;
/** The numbers of tasks to choose from. The longer exam has one on every topic. */
export const LENGTHS = [4, TOPICS.length] as const;

/** Each task has a topic of its own, and the levels rise from the first task to the last. */
export function setExam(seed: number, length: number, now: number): ExamRecord {
  const topics = TOPICS.toSorted((a, b) => hash(seed, a) - hash(seed, b)).slice(0, length);
  const tasks = topics.map((topic, index) => {
    const place = (index + 0.5) / topics.length;
    const level = place < 0.25 ? 1 : place < 0.75 ? 2 : 3;
    return { drill: drillId({ topic, level, kind: 'fix', seed: hash(seed, `task ${index}`) % 1e6 }), topic, level };
  });
  return { tasks, startedAt: now, endsAt: now + tasks.length * MINUTES_PER_TASK * MINUTE };
}

/** The lab under which a task's work is saved. */
export const labOfTask = (exam: string, index: number): string => `exam/${exam}-${index}`;

/** A goal that the start already meets earns nothing by itself, but must still be met for a full score. */
export function scoreOf({ checks }: Rubric, start: Grade, { failures }: Grade): TaskScore {
  const ids = Object.keys(checks);
  const goals = ids.filter((id) => !checks[id]?.rule && (start.failures[id] || failures[id]));
  const breaksRule = ids.some((id) => checks[id]?.rule && failures[id]);
  return { passed: breaksRule ? 0 : goals.filter((id) => !failures[id]).length, total: goals.length };
}

export const isFullScore = ({ passed, total }: TaskScore): boolean => passed === total;

/** From 0 to 1. Every task weighs the same. */
export const shareOf = (scores: readonly TaskScore[]): number =>
  scores.reduce((sum, { passed, total }) => sum + passed / total, 0) / scores.length;
