import { describe, expect, it } from 'vitest';
import { Stage } from '../stage.ts';
import { english } from './english.ts';
import { Grader } from './grade.ts';
import { describeFailure } from './problems.ts';
import { labSchema } from './schema.ts';
import { verifyLab } from './verify.ts';

const labOf = (fields) =>
  labSchema.parse({
    cluster: 'bare',
    kind: 'exam',
    solution: { a: 'true' },
    otherRoute: 'true',
    wrong: { a: { run: 'true', fails: 'goal', because: 'missing' } },
    ...fields,
  });

/** What the reader is told about one check, after a script. */
async function verdict(check, script, setup = '', cluster = 'bare') {
  const lab = labOf({ cluster, setup, checks: { goal: 'expect' in check ? check : { expect: [check] } } });
  const start = await (await Stage.set(lab)).prepared();
  const stage = Stage.at(start);
  await stage.mustRun(`${script}\nsleep 5`, []);
  const { goal } = (await new Grader(lab, start).grade(await stage.prepared())).failures;
  return goal ? describeFailure(goal, english) : 'passes';
}

const ZONE = 'topology.kubernetes.io/zone';
const run = (spec) => `kubectl run p --image=a --overrides='${JSON.stringify({ spec })}'`;
const deploy = (replicas, spec = {}) =>
  `kubectl create deploy web --image=a --replicas=${replicas} --dry-run=client -o json | jq '.spec.template.spec += ${JSON.stringify(spec)}' | kubectl apply -f -`;
const spreadBy = (whenUnsatisfiable) => ({
  topologySpreadConstraints: [
    { maxSkew: 1, topologyKey: ZONE, whenUnsatisfiable, labelSelector: { matchLabels: { app: 'web' } } },
  ],
});
const inZone = (zone) => ({ nodeSelector: { [ZONE]: zone } });
const prefers = {
  affinity: {
    nodeAffinity: {
      preferredDuringSchedulingIgnoredDuringExecution: [
        { weight: 100, preference: { matchExpressions: [{ key: ZONE, operator: 'In', values: ['a'] }] } },
      ],
    },
  },
};

describe('luck', () => {
  const onNode01 = { pod: 'p', on: ['node01'] };
  it.each([
    ['a selector', onNode01, run(inZone('a')), /^passes$/],
    ['the wrong node', onNode01, run(inZone('b')), /^Expected p to be on node01, but it is on node02/],
    ['a preference', onNode01, run(prefers), /^That is luck. p is on node01, but nothing stops it going to node02/],
    ['a preference, where only ties count', { ...onNode01, luck: 'ties' }, run(prefers), /^passes$/],
    ['a cordon that was lifted', onNode01, `k cordon node02; ${run({})}; k uncordon node02`, /^That is luck/],
    [
      'a taint that came later',
      onNode01,
      `${run(inZone('a'))}; k taint node node01 a:NoSchedule`,
      /could stay Pending/,
    ],
    ['nodeName', onNode01, run({ nodeName: 'node01' }), /given node01 directly/],
    ['nodeName, where that is the task', { ...onNode01, byHand: true }, run({ nodeName: 'node01' }), /^passes$/],
  ])('judges %s', async (_, check, script, expected) => {
    expect(await verdict(check, script)).toMatch(expected);
  });

  it('tells a spread that is required from one that the scores gave', async () => {
    const check = { pods: 'app=web', spread: { by: ZONE, maxSkew: 1 } };
    expect(await verdict(check, deploy(8, spreadBy('DoNotSchedule')))).toBe('passes');
    expect(await verdict(check, deploy(8, spreadBy('ScheduleAnyway')))).toMatch(
      /^That is luck.*leaving 8 in a, 0 in b/,
    );
    expect(await verdict(check, deploy(2, inZone('b')))).toMatch(/but found 0 in a, 2 in b/);
  });
});

describe('time', () => {
  it('plays a future on every branch, and on a copy', async () => {
    const check = { after: 'kubectl run p --image=a', expect: [{ pod: 'p', on: ['node01'], luck: 'off' }] };
    expect(await verdict(check, 'true')).toBe(
      'Tried on a copy of your cluster. Expected p to be on node01, but it is on node02.',
    );
    expect(await verdict(check, 'k cordon node02')).toBe('passes');
    expect(await verdict(check, run({}))).toMatch(/Expected this to succeed: kubectl run p.*already exists/s);
  });

  it('fails what will not last', async () => {
    const script = `${run({ ...inZone('a'), tolerations: [{ key: 'a', effect: 'NoExecute', tolerationSeconds: 60 }] })}; k taint node node01 a:NoExecute`;
    expect(await verdict({ pod: 'p' }, script)).toBe(
      'It holds now, but not after 10 minutes left alone. Expected pod/p, but there is none.',
    );
  });
});

describe('what a failure says', () => {
  const silence = 'ssh node01 systemctl stop kubelet; sleep 60';

  it('quotes only the condition that differs', async () => {
    const check = { object: 'node/node01', has: { status: { conditions: [{ type: 'Ready', status: 'True' }] } } };
    expect(await verdict(check, silence, '', 'kubeadm')).toMatch(
      /^In node\/node01, expected status.conditions\[\d\].status to have "True", but it is "Unknown".$/,
    );
  });

  it('tells Running from ready', async () => {
    expect(await verdict({ pod: 'p' }, `${run(inZone('a'))}; sleep 5; ${silence}`, '', 'kubeadm')).toBe(
      'Of pod/p, expected 1 to be ready, but found 0. p is Running, but not ready.',
    );
  });

  it('gives the status of a pod that is listed but not live', async () => {
    expect(await verdict({ pod: 'p' }, run({ nodeName: 'node01', ...inZone('b') }), '', 'kubeadm')).toBe(
      'Expected pod/p to be live, but its status is NodeAffinity.',
    );
  });

  it('tells a pod that ended from one that was deleted', async () => {
    const setup = 'kubectl run p --image=busybox --restart=Never -- sleep 20; sleep 5';
    expect(await verdict({ pod: 'p', untouched: true }, 'sleep 30', setup, 'kubeadm')).toBe(
      'Expected pod/p to be left in place, but it has ended: Completed.',
    );
  });
});

describe('objects and files', () => {
  const cpu = (pattern) => ({
    object: 'deploy/web',
    has: { spec: { template: { spec: { containers: [{ resources: { requests: { cpu: pattern } } }] } } } },
  });
  const sized = `${deploy(1)}; k set resources deploy web --requests=cpu=0.5`;
  it.each([
    [cpu('500m'), sized, 'passes'],
    [
      cpu('1'),
      sized,
      'In deploy/web, expected spec.template.spec.containers[0].resources.requests.cpu to have "1", but it is "500m".',
    ],
    [cpu({ atLeast: '100m', atMost: 1 }), sized, 'passes'],
    [
      cpu({ atMost: '250m' }),
      deploy(1),
      'In deploy/web, expected spec.template.spec.containers[0].resources.requests.cpu to be at most 250m, but it is not set.',
    ],
    [{ object: 'no/node01', lacks: { spec: { taints: [{ key: 'a' }] } } }, 'k taint no node01 b:NoSchedule', 'passes'],
    [
      { object: 'no/node01', lacks: { spec: { unschedulable: {} } } },
      'k cordon node01',
      'In no/node01, expected spec.unschedulable not to have true, but it does.',
    ],
    [{ object: 'ns/a', absent: true }, 'k create ns a', 'Expected ns/a to be gone, but it is still there.'],
    [{ pods: 'app=web', count: 3 }, deploy(2), 'Of pods -l app=web, expected 3, but found 2.'],
    [{ file: 'a', words: ['x', 'y'] }, 'printf "pod/y\\nx" > a', 'passes'],
    [
      { file: 'a', words: ['x', 'y'] },
      'echo NAME x y > a',
      'Expected a to hold the 2 answers and nothing else, but it holds: NAME x y',
    ],
  ])('%j', async (check, script, expected) => {
    expect(await verdict(check, script)).toBe(expected);
  });

  it('quotes the scheduler for a pod that is not ready', async () => {
    expect(await verdict({ pod: 'p' }, run(inZone('c')))).toMatch(/found 0. p is Pending: 0\/3 nodes are available/);
  });

  it('notices a pod that was made again', async () => {
    const script = `k delete pod p; ${run({})}`;
    expect(await verdict({ pod: 'p', untouched: true }, script, run({}))).toBe(
      'Expected pod/p to be left in place, but it was deleted.',
    );
  });
});

describe('proving a lab', () => {
  const sound = {
    checks: { goal: { expect: [{ pod: 'p', on: ['node01'] }] } },
    solution: { make: run(inZone('a')) },
    otherRoute: `k cordon node02; ${run({})}`,
    wrong: { hope: { run: run({}), fails: 'goal', because: 'luck' } },
  };

  it('accepts a sound one, and keeps what a wrong attempt is told', async () => {
    expect((await verifyLab(labOf(sound))).verdicts.hope).toMatch(/^That is luck/);
  });

  it.each([
    [{ setup: `${run(inZone('a'))}; sleep 5` }, ['checks'], /solved before it begins/],
    [{ setup: run(inZone('a')), solution: { a: 'true' }, otherRoute: 'true' }, ['checks'], /solves itself/],
    [{ solution: { make: run({}) } }, ['solution'], /does not solve/],
    [{ otherRoute: 'true' }, ['otherRoute'], /goal \(missing\)/],
    [{ wrong: { a: { run: run(inZone('a')), fails: 'goal', because: 'luck' } } }, ['wrong', 'a'], /solves the lab/],
    [{ wrong: { a: { run: run(inZone('b')), fails: 'goal', because: 'luck' } } }, ['wrong', 'a'], /goal \(node\)/],
    [
      { checks: { ...sound.checks, idle: { expect: [{ object: 'no/node01' }] } } },
      ['checks', 'idle'],
      /needs `rule: true`/,
    ],
  ])('refuses %j', async (change, path, message) => {
    await expect(verifyLab(labOf({ ...sound, ...change }))).rejects.toMatchObject({
      path,
      message: expect.stringMatching(message),
    });
  });
});

describe('a failure names what is there', () => {
  it('quotes the unwanted item, and not the pattern', async () => {
    const lacks = { spec: { taints: [{ key: 'a', value: {} }] } };
    expect(await verdict({ object: 'no/node01', lacks }, 'k taint no node01 a=1:NoSchedule b=2:NoSchedule')).toMatch(
      /not to have \[\{[^{}]*"value":"1"[^{}]*\}\], but/,
    );
  });

  it('does not call a relabelled pod deleted', async () => {
    expect(await verdict({ pods: 'run=p', untouched: true }, 'k label pod p run=q --overwrite', run({}))).toContain(
      'expected metadata.labels.run to stay as it was ("p"), but it is "q"',
    );
  });
});
