import { expect, it } from 'vitest';
import { chooseLevel, chooseTopic, weakTopics } from './lean.ts';

const TOPICS = ['labels', 'taints', 'affinity', 'priority'];
const right = (topic, level = 1) => ({ topic, level, isRight: true });
const wrong = (topic, level = 1) => ({ topic, level, isRight: false });
const historyOf = (results, missedQuizzes = []) => ({ results, missedQuizzes });

function shareOf(topic, history) {
  const draws = Array.from({ length: 1000 }, (_, index) => chooseTopic(TOPICS, history, index / 1000));
  return draws.filter((each) => each === topic).length / draws.length;
}

it('gives a new reader every topic alike', () => {
  for (const topic of TOPICS) expect(shareOf(topic, historyOf([]))).toBeCloseTo(0.25);
});

it('leans towards a wrong drill and a missed quiz, and starves no topic', () => {
  const history = historyOf([wrong('taints'), right('labels')], ['affinity']);
  const [labels, taints, affinity, priority] = TOPICS.map((topic) => shareOf(topic, history));
  expect(taints).toBeGreaterThan(affinity);
  expect(affinity).toBeGreaterThan(priority);
  expect(priority).toBeGreaterThan(labels);
  expect(labels).toBeGreaterThan(0.05);
  expect(weakTopics(TOPICS, history)).toEqual(['taints', 'affinity']);
});

it('lets a mistake fade as its topic is got right, and not as others are', () => {
  const after = (topic) => historyOf([wrong('taints'), right(topic), right(topic), right(topic)]);
  expect(weakTopics(TOPICS, after('taints'))).toEqual([]);
  expect(weakTopics(TOPICS, after('labels'))).toEqual(['taints']);
});

it.each([
  [[], 1],
  [[right('taints')], 1],
  [[right('taints'), wrong('labels'), right('taints')], 2],
  [[right('taints'), right('taints'), right('taints', 2)], 2],
  [[right('taints', 3), right('taints', 3)], 3],
  [[wrong('taints', 3)], 2],
  [[wrong('taints')], 1],
])('after %j the level is %i', (results, level) => {
  expect(chooseLevel('taints', historyOf(results))).toBe(level);
});
