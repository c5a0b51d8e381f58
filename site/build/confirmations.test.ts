import { describe, expect, test } from 'vitest';
import { KUBERNETES_VERSION } from '#engine/api/well-known.ts';
import { quizSchema } from '#engine/exercise/quiz.ts';
import { verifyQuiz } from '#engine/exercise/verify.ts';
import { confirm } from './confirmations.ts';
import type { QuizRecording } from './quiz-recording.ts';
import { fingerprintOf } from './quiz-trials.ts';

const tie = {
  kind: 'nodes',
  cluster: 'bare',
  run: 'kubectl run web --image=nginx',
  ask: { possibleNodes: 'web' },
  options: { first: ['node01'], either: ['node01', 'node02'] },
  answer: 'either',
};
const command = {
  kind: 'command',
  cluster: 'bare',
  ask: { output: 'kubectl get nodes -l a=b -o name' },
  goal: 'node/node01',
  options: { label: 'kubectl label node node01 a=b', annotate: 'kubectl annotate node node01 a=b' },
  answer: 'label',
};
const time = {
  kind: 'time',
  cluster: 'bare',
  run: 'ssh node01 systemctl stop kubelet',
  ask: { secondsUntil: 'kubectl get nodes | grep -q NotReady' },
  options: { soon: { from: 0, to: 10 }, later: { from: 35, to: 65 } },
  answer: 'later',
};

async function confirmWith(source: object, samples?: QuizRecording['samples'], overrides = {}) {
  const quiz = quizSchema.parse(source);
  const recording = samples && {
    kubernetes: KUBERNETES_VERSION,
    fingerprint: fingerprintOf(quiz),
    samples,
    ...overrides,
  };
  return confirm('a/b', await verifyQuiz(quiz), recording);
}

describe('a confirmation', () => {
  test.each([
    ['every node of a tie', tie, { run: ['node02', 'node01', 'node02'] }],
    ['the outcome of each command', command, { label: ['node/node01'], annotate: [''] }],
    ['a time in the span of the answer', time, { run: [64] }],
  ])('is by Kubernetes when it showed %s', async (_, quiz, samples) => {
    expect(await confirmWith(quiz, samples)).toEqual({ id: 'a/b', confirmedBy: 'kubernetes' });
  });

  test.each([
    ['only part of a tie was seen', tie, { run: ['node02'] }, /only some/],
    ['the quiz needs a kubelet', { ...tie, needsKubelet: 'It pulls an image.' }, undefined, /pulls an image/],
  ])('is by the engine, and no fault, when %s', async (_, quiz, samples, reason) => {
    expect(await confirmWith(quiz, samples)).toEqual({
      id: 'a/b',
      confirmedBy: 'engine',
      reason: expect.stringMatching(reason),
    });
  });

  const both = { run: ['node01', 'node02'] };
  test.each([
    ['no recording', tie, undefined, {}, /no recording.*npm run record -- quizzes a\/b/],
    ['a recording of other commands', tie, both, { fingerprint: '0' }, /out of date/],
    ['a recording of another version', tie, both, { kubernetes: 'v1.0.0' }, /out of date/],
    ['a command that was not recorded', command, { label: ['node/node01'] }, {}, /out of date/],
    ['a node that the engine rules out', tie, { run: ['node01', 'node02', 'controlplane'] }, {}, /gave "controlplane"/],
    ['a wrong command that works', command, { label: ['node/node01'], annotate: ['node/node01'] }, {}, /"annotate"/],
    ['a time outside the answer', time, { run: [66] }, {}, /took 66 s/],
  ])('reports %s', async (_, quiz, samples, overrides, problem) => {
    expect(await confirmWith(quiz, samples, overrides)).toMatchObject({
      confirmedBy: 'engine',
      problem: expect.stringMatching(problem),
    });
  });
});

describe('a fingerprint', () => {
  const base = { ...tie, run: 'kubectl apply -f m/web.yaml', files: { 'm/web.yaml': 'a', 'm/other.yaml': 'b' } };
  const of = (change: object) => fingerprintOf(quizSchema.parse({ ...base, ...change }));
  const otherFile = { files: { ...base.files, 'm/other.yaml': 'c' } };

  test.each([
    { setup: 'true' },
    { given: 'true' },
    { wait: 11 },
    { cluster: 'empty' },
    { ask: { possibleNodes: 'db' } },
    { files: { ...base.files, 'm/web.yaml': 'c' } },
  ])('changes with %j', (change) => expect(of(change)).not.toBe(of({})));

  test.each([{ answer: 'first' }, { evidence: 'true' }, { seed: 2 }, otherFile])('stays the same with %j', (change) =>
    expect(of(change)).toBe(of({})),
  );

  test.each(['m', './m/', 'm/*.yaml', '.'])('covers the files reached by -f %s', (path) => {
    const run = `kubectl apply -f ${path}`;
    expect(of({ run, ...otherFile })).not.toBe(of({ run }));
  });
});
