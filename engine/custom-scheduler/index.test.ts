import { expect, onTestFinished, test, vi } from 'vitest';
import { openShell } from '../shell/testing.ts';
import { watchdog } from './load.ts';

const deploy = (code, flags = '') => `deploy-scheduler - ${flags} <<'EOF'\n${code}\nEOF`;
const start = (name) => `kubectl run ${name} --image=nginx --overrides='{"spec":{"schedulerName":"my-scheduler"}}'`;
const podOf = (cluster, name = 'web') => cluster.store.get('Pod', name, 'default');
const LAST = 'const pick = (pod, nodes) => nodes.at(-1);';

test('a pod that waits for a scheduler is placed once it is deployed', async () => {
  const { run } = openShell();
  await run(start('web'));
  expect(await run(deploy(LAST))).toBe('configmap/my-scheduler created\n');
  expect(await run('why web')).toContain('Bound to node02 by my-scheduler: pick returned it.');
});

test('the code sees the workers, and what was just placed', async () => {
  const { run, state } = openShell();
  await run(
    deploy(
      'function pick(pod, nodes) { for (const n of nodes) console.log(n.name, n.ready, n.unschedulable, n.requested.cpu, n.reportAge, n.pods.map((p) => p.age)); return nodes[0] }',
    ),
  );
  await run(
    `kubectl run a --image=nginx --override-type=strategic --overrides='{"spec":{"schedulerName":"my-scheduler","containers":[{"name":"a","resources":{"requests":{"cpu":"250m"}}}]}}'`,
  );
  await run(
    `kubectl annotate node node02 schedlab.dev/reported-at=$(date -u +%FT%TZ); sleep 7; kubectl cordon node02; ${start('web')}`,
  );
  expect(state.cluster.decisionFor(podOf(state.cluster)).logs).toEqual([
    'node01 true false 250 null [7]',
    'node02 true true 0 7 []',
  ]);
});

test('filter and score are explained, and a tie is left to the chooser', async () => {
  const { run, state } = openShell();
  await run(
    deploy('const filter = (pod, node) => pod.name === "tie" || node.name !== "node01";\nconst score = () => 7;'),
  );
  await run(start('web'));
  expect(await run('why web')).toMatch(/node01 +rejected +filter returned false\nnode02 +chosen +score 7/);
  state.cluster.sim.chooser = (count) => count - 1;
  await run(start('tie'));
  expect(state.cluster.decisionFor(podOf(state.cluster, 'tie'))).toMatchObject({
    best: ['node01', 'node02'],
    selected: 'node02',
  });
});

test('an exception leaves the pod Pending and names the line, until the code is fixed', async () => {
  const { run, state } = openShell();
  await run(deploy('function pick(pod, nodes) {\n  return nodes[2].name;\n}'));
  await run(start('web'));
  const message = "scheduler.js, line 2: TypeError: cannot read property 'name' of undefined";
  expect(podOf(state.cluster).status).toMatchObject({
    phase: 'Pending',
    conditions: [{ type: 'PodScheduled', status: 'False', reason: 'SchedulerError', message }],
  });
  expect(await run('why web')).toContain(message);
  expect(await run('kubectl get events --field-selector reason=FailedScheduling')).toContain(message);
  await run(deploy(LAST));
  expect(podOf(state.cluster).spec.nodeName).toBe('node02');
});

test('a runaway runs once, for any number of pods and any length of time', async () => {
  const { run, state } = openShell();
  await run(deploy('function pick() { for (;;); }'));
  const onRun = vi.spyOn(watchdog, 'onRun');
  onTestFinished(() => onRun.mockRestore());
  await run(`for i in $(seq 20); do ${start('web$i')}; done; kubectl delete node node01; sleep 86400`);
  expect(onRun.mock.calls).toEqual([[true], [false]]);
  expect(state.cluster.decisionFor(podOf(state.cluster, 'web20')).fault.isRunaway).toBe(true);
  await run(deploy(LAST));
  expect(podOf(state.cluster, 'web20').spec.nodeName).toBe('node02');
});

test('a fork retries as the cluster does, and a deleted scheduler stops', async () => {
  const { run, state } = openShell();
  await run(deploy('const pick = (pod, nodes) => (console.log(Math.random()), null);'));
  await run(start('web'));
  const fork = state.cluster.fork();
  for (const { sim } of [fork, state.cluster]) sim.advance(60_000);
  expect(fork.snapshot()).toEqual(state.cluster.snapshot());
  expect(fork.decisionFor(podOf(fork)).attempt).toBe(6);
  await run('kubectl -n kube-system delete configmap my-scheduler; sleep 600');
  expect(state.cluster.decisionFor(podOf(state.cluster)).attempt).toBe(6);
});

test.each([
  [deploy('\nfunction pick( {'), 'line 3: SyntaxError'],
  [deploy('const choose = () => null'), 'defines no function named pick, filter or score'],
  [deploy('for (;;);'), 'ran too long'],
  [deploy(LAST, '--name least-usage'), "a built-in scheduler's name"],
  [deploy(LAST, '--name kube-root-ca.crt'), 'is not a scheduler'],
  [deploy(LAST, '--name Mine'), 'is invalid'],
  ['deploy-scheduler missing.js', 'does not exist'],
  ['deploy-scheduler', 'name one file'],
])('%j is refused, and changes nothing', async (script, message) => {
  const { run, state } = openShell();
  await run(deploy(LAST));
  const before = state.cluster.store.list('ConfigMap');
  expect(await run(script)).toContain(message);
  expect(await run('echo $?')).toBe('1\n');
  expect(state.cluster.store.list('ConfigMap')).toEqual(before);
});
