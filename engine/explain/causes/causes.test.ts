import { expect, test } from 'vitest';
import { MAX_RECORDS } from '../../apiserver/departures/index.ts';
import { Cluster } from '../../cluster/cluster.ts';
import { createCluster } from '../../cluster/presets.ts';
import { testKubectl } from '../../kubectl/testing.ts';
import { causesOf } from './index.ts';
import { causesText } from './text.ts';

const containers = [{ name: 'app', image: 'nginx' }];
const template = (spec = {}) => ({ metadata: { labels: { app: 'a' } }, spec: { containers, ...spec } });
const selector = { matchLabels: { app: 'a' } };
const workload = (kind, spec) => ({
  apiVersion: kind === 'Job' ? 'batch/v1' : 'apps/v1',
  kind,
  metadata: { name: 'a' },
  spec,
});
const pod = (name, spec) => ({ apiVersion: 'v1', kind: 'Pod', metadata: { name }, spec: { containers, ...spec } });
const sized = (resources) => ({ containers: [{ ...containers[0], resources }] });
const hog = (bytes, resources = {}) => ({
  nodeName: 'node01',
  containers: [
    {
      name: 'app',
      image: 'polinux/stress',
      command: ['stress', '--vm', '1', '--vm-bytes', bytes, '--vm-hang', '0'],
      resources,
    },
  ],
});

function bench(preset = 'bare') {
  const kubectl = testKubectl(createCluster(preset));
  const { cluster } = kubectl;
  const play = async (...steps) => {
    for (const step of steps) {
      if (typeof step === 'number') cluster.sim.advance(step * 1000);
      else await (typeof step === 'string' ? kubectl(step) : kubectl('apply -f -', JSON.stringify(step)));
    }
  };
  const causes = (name, namespace = 'default') => causesOf(cluster, namespace, name);
  const types = (...args) =>
    causes(...args)
      ?.chain.map(({ type }) => type)
      .join(' ');
  const pods = (namespace = 'default') => cluster.store.list('Pod', namespace).map(({ metadata }) => metadata.name);
  return { cluster, play, causes, types, pods };
}

async function withWeb() {
  const b = bench();
  await b.play('cordon node02', 'create deploy web --image=nginx', 3, 'uncordon node02');
  return { ...b, name: b.pods()[0] };
}

test('a silent node, with the times, long after the events have expired', async () => {
  const { cluster, play, causes, types, pods, name } = await withWeb();
  cluster.machines.setConnected('node01', false);
  await play(7200);
  expect(types(name)).toBe('silent notReady tainted taintEviction replaced stuck successor');
  const [silent, notReady, tainted, evicted, replaced] = causes(name).chain;
  expect((notReady.at - silent.at) / 1000).toBeGreaterThanOrEqual(50);
  expect(evicted.at - tainted.at).toBe(300_000);
  expect(replaced.pod).toBe(pods().find((each) => each !== name));
  expect(causesText(causes(name))).toMatch(
    /\d\d:\d\d:\d\d {2}The pod's toleration of 300 s ran out.*\[node-failure\/\]/,
  );
  expect(causesOf(new Cluster(JSON.parse(JSON.stringify(cluster.snapshot()))), 'default', name)).toEqual(causes(name));
});

test.each([
  [['drain node01'], 'drained replaced gone successor'],
  [['taint node node01 a=b:NoExecute'], 'tainted taintEviction replaced gone successor'],
  [['scale deploy web --replicas=0'], 'scaledDown gone'],
  [['scale deploy web --replicas=0', 3, 'scale deploy web --replicas=1'], 'scaledDown gone'],
  [['set image deploy/web nginx=httpd'], 'rollout gone'],
  [['delete deploy web'], 'command ownerDeleted ownerDeleted gone'],
  [['delete pod -l app=web'], 'command replaced gone successor'],
  [['delete node node01'], 'command nodeDeleted gone replaced successor'],
  [['create quota q --hard=pods=0', 1, 'delete pod -l app=web'], 'command gone refused'],
  [['delete pod -l app=web --dry-run=server'], undefined],
])('%j', async (steps, expected) => {
  const { play, types, name } = await withWeb();
  await play(...steps, 120);
  expect(types(name)).toBe(expected);
});

test('a namespace takes its pods along', async () => {
  const { play, types } = bench();
  await play('create ns x', 'run p --image=nginx -n x', 3, 'delete ns x', 60);
  expect(types('p', 'x')).toBe('command namespaceDeleted gone bare');
});

test('a name that is used again is no replacement, and a hint names its namespace', async () => {
  const { play, causes } = bench();
  await play(
    'run p --image=nginx',
    'delete pod p',
    'run p --image=nginx',
    workload('StatefulSet', { selector, template: template() }),
    3,
  );
  await play(
    'scale sts a --replicas=0',
    3,
    'scale sts a --replicas=1',
    'create ns x',
    'create deploy web --image=nginx -n x',
    3,
  );
  expect([causes('p'), causes('a-0')]).toEqual([undefined, undefined]);
  expect(causesText(causes('web', 'x'))).toMatch(/why web-\S+ -n x/);
});

test('preemption names the preemptor', async () => {
  const { play, causes } = bench();
  const big = { ...sized({ requests: { cpu: '3' } }), nodeSelector: { 'kubernetes.io/hostname': 'node01' } };
  await play(
    'create priorityclass high --value=9',
    pod('low', big),
    3,
    pod('vip', { ...big, priorityClassName: 'high' }),
    9,
  );
  expect(causes('low').chain[0]).toMatchObject({
    type: 'preempted',
    by: 'default/vip',
    priorities: [9, 0],
    chapter: 'priority',
  });
});

test('the kubelet rejects and evicts, and the kernel kills', async () => {
  const { cluster, play, causes, types } = bench('kubeadm');
  await play(
    pod('big', { nodeName: 'node01', ...sized({ requests: { cpu: '99' } }) }),
    pod('oom', hog('200M', { limits: { memory: '100Mi' } })),
    30,
  );
  expect(causes('big').chain[0]).toMatchObject({ type: 'rejected', reason: 'OutOfcpu' });
  expect(causes('oom')).toMatchObject({ state: 'live', chain: [{ type: 'oomKilled', limit: '100Mi' }] });
  await play('delete pod oom', pod('calm', { nodeName: 'node01' }), 10);
  expect(types('oom')).toBe('oomKilled command gone bare');
  const { meter } = cluster.machines;
  const room = meter.memoryForPods('node01') / 2 ** 20;
  await play(pod('hog', hog(`${Math.floor(room - 90)}M`)), 60);
  expect(types('hog')).toBe('memoryEviction failed bare');
  expect(causes('hog').chain[0]).toMatchObject({ standing: 'overRequest', candidates: 2, tied: 1 });
});

test("a Job's finished pod goes with its TTL", async () => {
  const { play, types, pods } = bench('kubeadm');
  const spec = { restartPolicy: 'Never', containers: [{ name: 'app', image: 'busybox', command: ['true'] }] };
  await play(workload('Job', { ttlSecondsAfterFinished: 100, template: { spec } }), 30);
  const [name] = pods();
  expect(types(name)).toBe('completed');
  await play(200);
  expect(types(name)).toBe('completed expired ownerDeleted gone');
});

test("a StatefulSet's pod holds its name until it is forced out", async () => {
  const { cluster, play, causes, types } = bench();
  await play('cordon node02', workload('StatefulSet', { selector, template: template() }), 3, 'uncordon node02');
  cluster.machines.setConnected('node01', false);
  await play(600);
  expect(types('a-0')).toMatch(/taintEviction stuck nameHeld$/);
  await play('delete pod a-0 --force', 3);
  expect(causes('a-0').state).toBe('successor');
  expect(types('a-0')).toMatch(/taintEviction command gone replaced$/);
});

test("a DaemonSet's pod is replaced on its own node only", async () => {
  const { cluster, play, causes, types } = bench();
  const on = (node) => cluster.store.podsOnNode(node)[0].metadata.name;
  await play(workload('DaemonSet', { selector, template: template() }), 3);
  const [first, second] = [on('node01'), on('node02')];
  await play('delete pod -l app=a', 3);
  expect([first, second].map((name) => causes(name).chain.at(-1).node)).toEqual(['node01', 'node02']);
  const name = on('node01');
  await play(
    [
      'patch ds a -p',
      `'${JSON.stringify({ spec: { updateStrategy: { type: 'OnDelete', rollingUpdate: null }, template: { spec: { nodeSelector: { x: 'y' } } } } })}'`,
    ].join(' '),
    3,
  );
  expect(types(name)).toBe('ineligible gone');
});

const limitRange = {
  apiVersion: 'v1',
  kind: 'LimitRange',
  metadata: { name: 'l' },
  spec: { limits: [{ type: 'Container', max: { cpu: '1' } }] },
};

test.each([
  ['quota', ['create quota q --hard=pods=0', 1], {}, 'exceeded quota: q'],
  ['limitRange', [limitRange], sized({ limits: { cpu: '2' } }), 'maximum cpu usage per Container is 1'],
  ['priorityClass', [], { priorityClassName: 'x' }, 'no PriorityClass with name x'],
  ['serviceAccount', [], { serviceAccountName: 'x' }, 'serviceaccount "x" not found'],
])('a refusal by %s', async (refuser, setup, spec, text) => {
  const { play, causes } = bench('kubeadm');
  const owners = ['Deployment', 'StatefulSet', 'DaemonSet'].map((kind) =>
    workload(kind, { selector, template: template(spec) }),
  );
  await play(...setup, pod('p', spec), ...owners, 5);
  for (const name of ['p', 'a', 'deploy/a', 'sts/a', 'a-0', 'daemonsets/a']) {
    expect(causes(name).chain.at(-1), name).toMatchObject({ refuser, message: expect.stringContaining(text) });
  }
});

test('a refusal that no longer matters is not told', async () => {
  const { play, causes, types } = bench();
  await play(
    'create quota q --hard=pods=1',
    1,
    workload('StatefulSet', { replicas: 2, selector, template: template() }),
    5,
  );
  expect(types('a')).toBe('pods refused');
  await play('scale sts a --replicas=1', 5);
  expect(causes('a').state).toBe('whole');
});

test('with no record it says so, and does not guess', async () => {
  const { cluster, play, name } = await withWeb();
  cluster.machines.stopKubelet('node01');
  await play('delete pod -l app=web --wait=false');
  const { 'departures/objects': _, ...tables } = cluster.snapshot().tables;
  const forgetful = new Cluster({ ...cluster.snapshot(), tables });
  expect(causesOf(forgetful, 'default', name).chain.map(({ type }) => type)).toEqual(['unrecorded', 'stuck']);
  expect(causesOf(forgetful, 'default', 'never')).toBeUndefined();
});

test('the record is bounded', async () => {
  const { cluster, play } = bench('empty');
  await play(`create deploy web --image=nginx --replicas=${MAX_RECORDS + 50}`, 'delete deploy web', 5);
  expect(cluster.sim.table('departures/objects').size).toBe(MAX_RECORDS);
});
