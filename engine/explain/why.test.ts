import { expect, test } from 'vitest';
import { workerNode } from '../cluster/presets/built-ins.ts';
import { openShell } from '../shell/testing.ts';

const pod = (name, spec = {}, metadata = {}) =>
  `kubectl run ${name} --image=nginx --override-type=strategic --overrides='${JSON.stringify({ metadata, spec })}'`;
const asking = (name, requests) => ({ containers: [{ name, resources: { requests } }] });
const WINDOWS = { nodeSelector: { 'kubernetes.io/os': 'windows' } };

async function open(script, preset = 'bare') {
  const shell = openShell(preset);
  await shell.run(`${script}; sleep 5`);
  const why = async (name = '') => {
    const waiting = shell.state.cluster.store.list('Pod').find(({ spec }) => !spec.nodeName);
    return JSON.parse(await shell.run(`why ${name || waiting.metadata.name} -o json`));
  };
  return { ...shell, why };
}

const kinds = (list) => list.map(({ kind }) => kind);
const editsOf = ({ fixes }) => fixes.map(({ change }) => kinds(change.edits).join(' '));

test('names every rule that a node fails, and changes nothing', async () => {
  const spec = { nodeSelector: { a: '1', b: '2' }, ...asking('web', { cpu: '5', memory: '9Gi' }) };
  const { why, state } = await open(
    `kubectl taint node node01 x:NoSchedule y:NoExecute z:PreferNoSchedule; kubectl cordon node01; ${pod('web', spec)}`,
  );
  const before = JSON.stringify(state.cluster.snapshot());
  const { nodes, diagnosis } = await why();
  expect(nodes[1]).toEqual({
    name: 'node01',
    rejectedBy: 'NodeUnschedulable',
    reasons: ['node(s) were unschedulable'],
  });
  expect(kinds(diagnosis.nodes[1].obstacles).join(' ')).toBe(
    'cordoned taint taint nodeSelector nodeSelector resource resource',
  );
  expect(JSON.stringify(state.cluster.snapshot())).toBe(before);
});

test('lowers a request only as far as it must, and keeps the rest of the pod', async () => {
  const { why, run } = await open(
    pod('web', asking('web', { cpu: '6', memory: '1Gi' }), { annotations: { note: 'a $HOME' } }),
  );
  await run(`${(await why()).fixes[0].command}; sleep 5`);
  expect(
    await run(
      `kubectl get pod web -o jsonpath='{.status.phase} {.spec.containers[0].resources.requests} {.metadata.annotations.note}'`,
    ),
  ).toBe(`Running {"cpu":"4","memory":"1Gi"} a $HOME`);
});

test('shares the room among the replicas that wait', async () => {
  const { why, run } = await open(
    'kubectl create deploy web --image=nginx --replicas=0; kubectl set resources deploy web --requests=cpu=5; kubectl scale deploy web --replicas=4',
  );
  const [fix] = (await why()).fixes;
  expect(fix.change).toMatchObject({ target: { kind: 'Deployment', name: 'web' }, edits: [{ to: '2' }] });
  expect(await run(`${fix.command}; sleep 30; kubectl get deploy web`)).toContain('4/4');
});

test('every replica that waits is told how many nodes would help', async () => {
  const { why, state } = await open(
    'kubectl create deploy web --image=nginx --replicas=0; kubectl set resources deploy web --requests=cpu=4; kubectl scale deploy web --replicas=5',
  );
  const waiting = state.cluster.store.list('Pod').filter(({ spec }) => !spec.nodeName);
  const counts = [];
  for (const { metadata } of waiting) counts.push((await why(metadata.name)).advice[0].action.count);
  expect(counts.sort()).toEqual([1, 3, 3]);
});

test('a node that is down gets advice, and its taints are left alone', async () => {
  const { why, run, state } = await open('true');
  state.cluster.machines.stopKubelet('node01');
  await run(`sleep 90; ${pod('web', { nodeSelector: { 'kubernetes.io/hostname': 'node01' } })}`);
  const answer = await why();
  expect(editsOf(answer)).toEqual(['dropSelector']);
  expect(answer.advice).toMatchObject([{ action: { kind: 'startKubelet', node: 'node01' }, node: 'node01' }]);
});

test('the control plane comes after an uncordon, and keeps its taint', async () => {
  const { why } = await open(`kubectl cordon node01 node02; ${pod('web')}`);
  expect(editsOf(await why())).toEqual(['uncordon', 'tolerate']);
});

test('a scheduler that is not running gets advice', async () => {
  const { why } = await open(
    `ssh controlplane mv /etc/kubernetes/manifests/kube-scheduler.yaml /root/; sleep 60; ${pod('web')}`,
    'kubeadm',
  );
  expect(await why()).toMatchObject({
    nodes: [],
    note: expect.stringContaining('not running'),
    fixes: [],
    advice: [{ action: { kind: 'startScheduler' } }],
  });
});

test('says whom a fix would preempt', async () => {
  const low = pod('low', { nodeName: 'node01', ...asking('low', { cpu: '4' }) });
  const high = pod('high', {
    priorityClassName: 'high',
    nodeSelector: { 'kubernetes.io/hostname': 'node01' },
    ...asking('high', { cpu: '4' }),
  });
  const { why } = await open(`kubectl create priorityclass high --value=9; kubectl cordon node01; ${low}; ${high}`);
  const { fixes } = await why();
  expect(fixes.map(({ moves }) => moves)).toEqual([[], [{ kind: 'preempted', pod: 'default/low' }]]);
});

const workload = (kind) => {
  const spec = {
    ...WINDOWS,
    containers: [{ name: 'app', image: 'nginx' }],
    ...(kind === 'Job' && { restartPolicy: 'Never' }),
  };
  if (kind === 'DaemonSet')
    Object.assign(spec, { nodeSelector: { 'kubernetes.io/hostname': 'node01' }, schedulerName: 'nobody' });
  const labels = { app: 'web' };
  const selector = kind === 'Job' ? undefined : { matchLabels: labels };
  return JSON.stringify({
    apiVersion: kind === 'Job' ? 'batch/v1' : 'apps/v1',
    kind,
    metadata: { name: 'web' },
    spec: { selector, template: { metadata: { labels }, spec } },
  });
};

test.each(['Deployment', 'ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job'])(
  'the fix for a %s that was not imported works where it exists',
  async (kind) => {
    const whole = await open(`echo '${workload(kind)}' | kubectl apply -f -`);
    const dump = await whole.run('kubectl get nodes,pods -A -o json');
    const { clusterFromDump, readDump } = await import('../import/index.ts');
    const part = await open('true');
    part.state.cluster = clusterFromDump(readDump(new TextEncoder().encode(dump))).cluster;
    const [fix] = (await part.why()).fixes;
    expect(fix.change.target).toEqual({ kind, name: 'web', namespace: 'default', isInferred: true });
    expect(
      await whole.run(
        `(${fix.command}) > /dev/null; sleep 30; kubectl get pods -o jsonpath='{.items[*].status.phase}'`,
      ),
    ).toBe('Running');
  },
);

test('a thousand nodes fit on a screen or two', async () => {
  const { run, state } = await open('true');
  for (let index = 0; index < 1000; index++) {
    const taints = [{ key: `pool${index % 12}`, effect: 'NoSchedule' }];
    state.cluster.api.create({ ...workerNode(`n${index}`, 'a'), spec: { taints } });
  }
  const text = await run(`sleep 5; ${pod('web', asking('web', { cpu: '5' }))}; why web`);
  expect(text).toContain('84 nodes (');
  expect(text).toContain('Lower the cpu request from 5 to 4');
  expect(text.split('\n').length).toBeLessThan(60);
}, 30_000);
