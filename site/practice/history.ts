// What practice saves, and reads back.
import { DRILL, EXAM, type ExamRecord, type Kind, QUIZ, type Saved } from '../progress/records.ts';
import { keys, read } from '../progress/store.ts';
import { isFullScore } from './exam.ts';
import type { History } from './lean.ts';

function recordsOf<T extends object>(kind: Kind<T>): (Saved<T> & { id: string })[] {
  return keys(`${kind.name}/`).flatMap((key) => {
    const id = key.slice(kind.name.length + 1);
    const record = read(kind, id);
    return record ? [{ ...record, id }] : [];
  });
}

export type Exam = ExamRecord & { readonly id: string };

/** The newest first. */
export const savedExams = (): Exam[] => recordsOf(EXAM).sort((a, b) => b.startedAt - a.startedAt);

export function savedHistory(): History {
  const tasks = savedExams().flatMap(({ tasks, scores = [], endsAt }) =>
    tasks.flatMap(({ topic, level }, index) => {
      const score = scores[index];
      return score ? [{ topic, level, isRight: isFullScore(score), savedAt: endsAt }] : [];
    }),
  );
  return {
    results: [...recordsOf(DRILL), ...tasks].sort((a, b) => a.savedAt - b.savedAt),
    missedQuizzes: recordsOf(QUIZ).flatMap(({ id, isMissed }) => (isMissed ? id.split('/', 1) : [])),
  };
}
