import { expect, test } from 'vitest';
import { ZONE_LABEL } from '../../api/well-known.ts';
import { createCluster } from '../../cluster/presets.ts';
import { testKubectl } from '../../kubectl/testing.ts';
import { whatIfCommand } from './command.ts';
import { whatIf } from './index.ts';

const containers = [{ name: 'app', image: 'nginx' }];
const workload = (kind, name, spec = {}, replicas = 1) => ({
  apiVersion: 'apps/v1',
  kind,
  metadata: { name },
  spec: {
    ...(kind !== 'DaemonSet' && { replicas }),
    selector: { matchLabels: { app: name } },
    template: { metadata: { labels: { app: name } }, spec: { containers, ...spec } },
  },
});
const big = { containers: [{ ...containers[0], resources: { requests: { cpu: '3' } } }] };

/** Whatever the steps create lands on node01, which is alone in the zone a. */
async function clusterWith(...steps) {
  const kubectl = testKubectl(createCluster('bare'));
  for (const step of [
    `label node node01 ${ZONE_LABEL}=a --overwrite`,
    `label node node02 ${ZONE_LABEL}=b --overwrite`,
    'cordon node02',
    ...steps,
    'uncordon node02',
  ]) {
    const { err } = await (typeof step === 'string' ? kubectl(step) : kubectl('apply -f -', JSON.stringify(step)));
    expect(err).toBe('');
    kubectl.cluster.sim.advance(3000);
  }
  return kubectl;
}

test('a drain: what moves is what the real drain moves, and the cluster is untouched', async () => {
  const scratch = workload('Deployment', 'web', { volumes: [{ name: 'v', emptyDir: {} }] });
  const kubectl = await clusterWith(scratch, workload('DaemonSet', 'agent'), 'run solo --image=nginx');
  const { cluster } = kubectl;
  const before = JSON.stringify(cluster.snapshot());
  const answer = await whatIf(cluster, { drain: 'node01' });
  expect(JSON.stringify(cluster.snapshot())).toBe(before);
  expect(answer.blocks.map(({ type }) => type)).toEqual(['daemonSetPods', 'barePods', 'emptyDir']);
  expect(answer).toMatchObject({
    lost: [{ pod: 'default/solo' }],
    moves: [{ old: { from: 'node01' }, new: { to: 'node02' } }],
    ties: 0,
  });
  await kubectl('drain node01 --force --ignore-daemonsets --delete-emptydir-data');
  expect(cluster.store.all('Pod').get(answer.moves[0].new.pod).spec.nodeName).toBe('node02');
});

test('a budget blocks only if it never lets go', async () => {
  const kubectl = await clusterWith(
    workload('Deployment', 'web', {}, 3),
    'create pdb web --selector=app=web --min-available=2',
  );
  expect(await whatIf(kubectl.cluster, { drain: 'node01' })).toMatchObject({ blocks: [], moves: { length: 3 } });
  await kubectl('cordon node02');
  expect(await whatIf(kubectl.cluster, { drain: 'node01' })).toMatchObject({
    blocks: [{ type: 'budget', budgets: ['default/web'], pods: { length: 2 } }],
    pending: [{ message: expect.stringContaining('were unschedulable') }],
  });
});

test('a lost zone', async () => {
  const patient = workload('Deployment', 'patient', { tolerations: [{ operator: 'Exists', effect: 'NoExecute' }] });
  const { cluster } = await clusterWith(
    workload('Deployment', 'web'),
    workload('StatefulSet', 'db'),
    patient,
    'run solo --image=nginx',
  );
  const answer = await whatIf(cluster, { loseZone: 'a' });
  expect(answer).toMatchObject({
    moves: [{ new: { to: 'node02' } }],
    lost: [{ pod: 'default/solo' }],
    removed: [{ pod: 'default/db-0' }],
    stranded: [{ pod: expect.stringContaining('patient') }],
    blocks: [{ type: 'terminating', pods: ['default/db-0'] }],
  });
  expect(answer.seconds).toBeGreaterThan(340);
  expect(answer.seconds).toBeLessThan(360);
});

test('with a crowd Pending, a preemptor still gets the room that it made', async () => {
  const low = workload('Deployment', 'low', { ...big, nodeSelector: { [ZONE_LABEL]: 'b' } }, 30);
  const vip = workload('Deployment', 'vip', { ...big, priorityClassName: 'high' });
  const { cluster } = await clusterWith('create priorityclass high --value=9', vip, low);
  expect(await whatIf(cluster, { loseZone: 'a' })).toMatchObject({
    moves: [{ new: { to: 'node02' } }],
    preempted: { length: 1 },
    pending: { length: 1 },
  });
});

test('with every node lost, nothing is evicted', async () => {
  const { cluster } = await clusterWith(workload('Deployment', 'web'), `label node --all ${ZONE_LABEL}=a --overwrite`);
  expect(await whatIf(cluster, { loseZone: 'a' })).toMatchObject({
    blocks: [{ type: 'noNodeReady' }],
    stranded: { length: 1 },
    moves: [],
  });
});

test('scaling meets full nodes, then a quota', async () => {
  const { cluster } = await clusterWith(workload('Deployment', 'web', big), 'create quota q --hard=pods=4');
  const scale = (to) => whatIf(cluster, { scale: 'deploy/web', namespace: 'default', to });
  expect(await scale(9)).toMatchObject({
    added: [{ to: 'node02' }],
    pending: { length: 2 },
    blocks: [{ type: 'refused', message: expect.stringContaining('exceeded quota: q') }],
  });
  expect(await scale(0)).toMatchObject({ removed: { length: 1 }, lost: [], blocks: [] });
});

test('scaling preempts', async () => {
  const vip = workload('Deployment', 'vip', { ...big, priorityClassName: 'high' }, 0);
  const { cluster } = await clusterWith('create priorityclass high --value=9', workload('Deployment', 'web', big), vip);
  expect(await whatIf(cluster, { scale: 'vip', namespace: 'default', to: 2 })).toMatchObject({
    added: { length: 2 },
    pending: [{ replaces: expect.stringContaining('web') }],
    preempted: [{ pod: expect.stringContaining('web'), from: 'node01' }],
  });
});

async function command(line) {
  const { cluster } = await clusterWith(
    workload('Deployment', 'web', {}, 0),
    workload('DaemonSet', 'agent', { nodeSelector: { a: 'b' } }),
  );
  let text = '';
  const write = (more) => {
    text += more;
  };
  return { status: await whatIfCommand(line.split(' '), { cluster, out: write, err: write }), text };
}

test('the command tells of a tie, in words and in JSON', async () => {
  expect((await command('scale deploy/web --replicas=1')).text).toMatch(/a tie between 2 nodes.*one of several/s);
  expect(JSON.parse((await command('scale deploy web --replicas=1 -o json')).text)).toMatchObject({
    ties: 1,
    added: [{ tiedNodes: 2 }],
  });
});

test.each([
  ['drain nope', 'no node named "nope"'],
  ['lose-zone z', `${ZONE_LABEL}=z`],
  ['scale deploy/nope --replicas=1', 'There is no Deployment'],
  ['scale ds/agent --replicas=1', 'no replicas to scale'],
  ['scale deploy/web', 'Usage'],
  ['drain node01 --replicas=2', 'Usage'],
  ['drain node01 -o yaml', 'only output format'],
])('what-if %s is refused', async (line, text) => {
  expect(await command(line)).toEqual({ status: 1, text: expect.stringContaining(text) });
});
