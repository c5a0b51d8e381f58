import { expect, it } from 'vitest';
import { TOPICS } from '#engine/drills/id.ts';
import { scoreOf, setExam, shareOf } from './exam.ts';

it('sets the same exam from the same seed, with rising levels and five minutes a task', () => {
  const exam = setExam(7, 4, 1000);
  expect(setExam(7, 4, 1000)).toEqual(exam);
  expect(setExam(8, 4, 1000).tasks).not.toEqual(exam.tasks);
  expect(exam.tasks.map(({ level }) => level)).toEqual([1, 2, 2, 3]);
  expect(exam.endsAt).toBe(1000 + 20 * 60_000);
});

it('covers every topic once in a full exam', () => {
  const { tasks } = setExam(7, TOPICS.length, 0);
  expect(tasks.map(({ topic }) => topic).sort()).toEqual(TOPICS.toSorted());
});

const rubric = { checks: { a: {}, b: {}, given: {}, rule: { rule: true } } };
const failing = (ids) => ({ failures: Object.fromEntries(ids.map((id) => [id, {}])) });

it.each([
  [[], 2, 2],
  [['a'], 1, 2],
  [['a', 'b'], 0, 2],
  [['given'], 2, 3],
  [['rule'], 0, 2],
])('scores a task that fails %j as %i of %i', (ids, passed, total) => {
  expect(scoreOf(rubric, failing(['a', 'b']), failing(ids))).toEqual({ passed, total });
});

it('weighs tasks alike, however many goals they have', () => {
  const scores = [
    { passed: 1, total: 1 },
    { passed: 0, total: 3 },
  ];
  expect(shareOf(scores)).toBe(0.5);
});
