import { describe, expect, test } from 'vitest';
import { everyBranch } from './branches.ts';
import { exampleSchema, playExample } from './example.ts';
import { gradeFix } from './fix.ts';
import { quizSchema } from './quiz.ts';
import { fixTaskOf, verifyQuiz } from './verify.ts';

const verify = (quiz) => verifyQuiz(quizSchema.parse({ cluster: 'bare', ...quiz }));
const run = 'kubectl run web --image=nginx';
const nodeOfWeb = 'kubectl get pod web -o jsonpath={.spec.nodeName}';

test('every combination of ties is played once, also where a tie depends on an earlier one', async () => {
  const paths = await everyBranch(async (choose) => (choose(2, 'a') === 0 ? 'x' : `y${choose(3, 'b')}`));
  expect(paths).toEqual(['x', 'y0', 'y1', 'y2']);
});

describe('a prediction', () => {
  const nodes = {
    kind: 'nodes',
    run,
    ask: { possibleNodes: 'web' },
    options: { one: ['node01'], both: ['node02', 'node01'] },
  };

  test('is judged on all the branches of a tie', async () => {
    const { findings } = await verify({ ...nodes, answer: 'both' });
    expect(findings.get('both')).toMatchObject({ outcomes: [['node01', 'node02']], branches: 2 });
  });

  test('with the wrong answer is refused, with both values', async () => {
    await expect(verify({ ...nodes, answer: 'one' })).rejects.toMatchObject({
      path: ['answer'],
      message: 'the answer "one" says ["node01"], but the engine gives ["node01","node02"]',
    });
  });

  test.each(['node01', 'node02'])('that holds only when the tie falls to %s is refused', async (node) => {
    const quiz = {
      kind: 'choose',
      run,
      ask: { output: nodeOfWeb },
      options: { lucky: node, none: '' },
      answer: 'lucky',
    };
    await expect(verify(quiz)).rejects.toThrow('the engine gives "node01" or "node02"');
  });

  test('counts the ties of its setup too', async () => {
    const { findings } = await verify({ ...nodes, setup: run, run: '', answer: 'both' });
    expect(findings.get('both').branches).toBe(2);
  });

  test('with too many branches is refused', async () => {
    const setup = 'kubectl create deployment many --image=nginx --replicas=20';
    await expect(verify({ ...nodes, setup, answer: 'both' })).rejects.toThrow('more than 256 ways');
  });

  test('whose commands fail by accident is refused', async () => {
    await expect(verify({ ...nodes, run: 'kubectl get podz', answer: 'both' })).rejects.toMatchObject({
      path: ['run'],
    });
  });
});

test('a wrong command that works on even one branch is refused', async () => {
  const options = { pin: `${run} --overrides='{"spec":{"nodeName":"node01"}}'`, hope: run };
  const quiz = { kind: 'command', ask: { output: nodeOfWeb }, goal: 'node01', options, answer: 'pin' };
  await expect(verify(quiz)).rejects.toMatchObject({ path: ['options', 'hope'] });
});

test('a time is measured to the second', async () => {
  const pod =
    '{"spec":{"nodeName":"node01","tolerations":[{"key":"k","operator":"Exists","effect":"NoExecute","tolerationSeconds":42}]}}';
  const { findings } = await verify({
    kind: 'time',
    setup: `${run} --overrides='${pod}'; sleep 5`,
    run: 'kubectl taint node node01 k:NoExecute',
    ask: { secondsUntil: 'kubectl get events | grep -q TaintManagerEviction' },
    options: { now: { from: 0, to: 5 }, later: { from: 40, to: 45 } },
    answer: 'later',
  });
  expect(findings.get('later').outcomes).toEqual([42]);
});

describe('a fix', () => {
  const manifest = (spec) =>
    `{apiVersion: v1, kind: Pod, metadata: {name: web}, spec: {${spec} containers: [{name: a, image: nginx}]}}`;
  const original = `# web\n${manifest('nodeSelector: {topology.kubernetes.io/zone: c},')}`;
  const verified = verify({
    kind: 'fix',
    files: { 'web.yaml': original },
    file: 'web.yaml',
    ask: { possibleNodes: 'web' },
    goal: ['node02'],
    options: { b: [{ replace: 'zone: c', with: 'zone: b' }], a: [{ replace: 'zone: c', with: 'zone: a' }] },
    answer: 'b',
  });
  const grade = (text) =>
    verified.then(({ quiz, start }) => gradeFix(fixTaskOf(quiz, start), start.snapshot, `# mine\n${text}`));

  test('passes by a route that the author did not list', async () => {
    expect(await grade(manifest('nodeSelector: {kubernetes.io/hostname: node02},'))).toMatchObject({ isRight: true });
  });

  test('does not pass by luck', async () => {
    expect(await grade(manifest(''))).toMatchObject({ isRight: false, outcomes: [['node01', 'node02']] });
  });

  test('does not pass by nodeName', async () => {
    expect(await grade(manifest('nodeName: node02,'))).toMatchObject({ isRight: false, shortcut: 'node-name' });
  });

  test('shows what kubectl says of broken YAML', async () => {
    expect((await grade('a: b: c')).output).toContain('error converting YAML to JSON');
  });
});

test('an example whose output drifts from its prose is refused', async () => {
  const example = exampleSchema.parse({
    cluster: 'bare',
    steps: { look: { run: 'kubectl get nodes', prints: ['node03'] } },
  });
  await expect(playExample(example)).rejects.toMatchObject({ path: ['steps', 'look', 'prints'] });
});
