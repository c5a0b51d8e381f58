import { QUIZ, type QuizRecord, type Saved } from './records.ts';
import { read, write } from './store.ts';

/** `reviewed` is right at the first try on the review page. */
export type Mark = 'right' | 'wrong' | 'reviewed';

/** Saves what is picked or typed, with its mark if it has been checked. */
export function saveAnswer(id: string, answer: readonly string[], mark?: Mark): Saved<QuizRecord> {
  const before = read(QUIZ, id);
  const result = mark === 'reviewed' ? 'right' : mark;
  return write(QUIZ, id, {
    answer,
    result,
    isSolved: result === 'right' || Boolean(before?.isSolved),
    isMissed: mark === 'wrong' || (mark !== 'reviewed' && Boolean(before?.isMissed)),
  });
}
