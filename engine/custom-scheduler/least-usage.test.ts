import { expect, test } from 'vitest';
import { openShell } from '../shell/testing.ts';
import { parsePercent } from './least-usage.ts';

const RUN = `kubectl run web --image=nginx --overrides='{"spec":{"schedulerName":"least-usage"}}'`;
const report = (node, cpu, memory) =>
  `kubectl annotate node ${node} --overwrite schedlab.dev/cpu-percent='${cpu}' schedlab.dev/memory-percent='${memory}'`;
const web = ({ cluster }) => cluster.store.get('Pod', 'web', 'default');

test.each([
  ['41.5', 41.5],
  ['0', 0],
  ['.5', 0.5],
  ['5.', 5],
  ['+5', 5],
  ['-5', -5],
  ['1E1', 10],
  ['250', 250],
])('%j is %d percent', (text, value) => {
  expect(parsePercent(text)).toBe(value);
});

test.each([undefined, '', ' ', '12%', ' 12', '12 ', '12\n', '1,5', '1_0', '.', '1e', '0x10', '0b1', '1e999'])(
  '%j counts as 100, since ParseFloat refuses it',
  (text) => {
    expect(parsePercent(text)).toBe(100);
  },
);

test.each(['NaN', 'Infinity', '-Inf', '0x1p4'])('%j counts as 100, although ParseFloat accepts it', (text) => {
  expect(parsePercent(text)).toBe(100);
});

test.each([
  ['the lowest sum wins', [10, 80], [50, 30], 'node02'],
  ['a broken figure is a penalty', ['NaN', 10], [50, 50], 'node02'],
  ['100 + 10 still beats 70 + 60', [70, 60], ['12%', 10], 'node02'],
  ['of equals the first wins', [20, 30], [30, 20], 'node01'],
])('%s', async (_, first, second, winner) => {
  const { run, state } = openShell();
  await run(`${report('node01', ...first)}; ${report('node02', ...second)}; ${RUN}`);
  expect(web(state).spec.nodeName).toBe(winner);
});

test('why shows the sums, and the event names the scheduler', async () => {
  const { run } = openShell();
  await run(`${report('node01', 0.1, 0.2)}; ${report('node02', '', 10)}; ${RUN}`);
  expect(await run('why web')).toMatch(
    /node01 +chosen +CPU 0.1 \+ memory 0.2 = 0.3\nnode02 +passed over +CPU 100 \+ memory 10 = 110/,
  );
  expect(await run('kubectl describe pod web')).toMatch(/Scheduled .* least-usage +Successfully assigned/);
});

test('one worker is enough, however broken its figures', async () => {
  const { run, state } = openShell();
  await run(`kubectl delete node node01; ${report('node02', '', 'NaN')}; ${RUN}`);
  expect(web(state).spec.nodeName).toBe('node02');
});

test('with no workers the pod waits, is tried again, and takes a worker that comes', async () => {
  const { run, state } = openShell();
  await run(`kubectl delete node node01 node02; ${RUN}`);
  expect(web(state).status.conditions).toMatchObject([
    {
      type: 'PodScheduled',
      status: 'False',
      reason: 'Unschedulable',
      message: 'no workers available to schedule pods',
    },
  ]);
  await run('sleep 600');
  expect(state.cluster.decisionFor(web(state)).attempt).toBe(10);
  await run('kubectl label node controlplane node-role.kubernetes.io/control-plane-');
  expect(web(state).spec.nodeName).toBe('controlplane');
});
