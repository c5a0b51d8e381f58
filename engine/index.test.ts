import { expect, test } from 'vitest';
import { createCluster } from './index.ts';

test('calls that are not awaited run in order, each with its own output', async () => {
  const cluster = createCluster({ preset: 'bare', files: { 'name.txt': 'web' } });
  const start = cluster.now.getTime();
  const results = await Promise.all([
    cluster.run('kubectl run $(cat name.txt) --image=nginx'),
    cluster.advance(90),
    cluster.run('kubectl get pod nope'),
  ]);
  expect(results).toEqual([
    { status: 0, stdout: 'pod/web created\n', stderr: '' },
    undefined,
    { status: 1, stdout: '', stderr: 'Error from server (NotFound): pods "nope" not found\n' },
  ]);
  expect(cluster.now.getTime() - start).toBe(90_000);
  expect(cluster.get('Pod', 'web').status.phase).toBe('Running');
});

test('objects are copies of what kubectl prints', async () => {
  const cluster = createCluster();
  await cluster.advance(100);
  cluster.get('Node', 'node01').metadata.labels.mine = 'yes';
  for (const [kind, namespace] of [['Node'], ['Lease', 'kube-node-lease']]) {
    const { stdout } = await cluster.run(`kubectl get ${kind} node01 -n ${namespace ?? 'default'} -o json`);
    expect(stdout).not.toContain('mine');
    expect(cluster.get(kind, 'node01', namespace)).toEqual(JSON.parse(stdout));
  }
  expect(cluster.list('Pod', 'default')).toEqual([]);
  expect(cluster.list('Pod')).toEqual(cluster.list('Pod', 'kube-system'));
  expect(cluster.list('Node', 'default')).toHaveLength(3);
});

test('a fork takes the files along, and shares nothing afterwards', async () => {
  const cluster = createCluster({ preset: 'bare' });
  await cluster.run('echo one > note');
  const fork = await cluster.fork();
  expect((await fork.run('cat note; echo two > note; kubectl cordon node01')).stdout).toMatch(/^one\n/);
  expect((await cluster.run('cat note')).stdout).toBe('one\n');
  expect([cluster, fork].map((each) => each.get('Node', 'node01').spec.unschedulable)).toEqual([undefined, true]);
});

test('bad arguments are refused, and the cluster goes on', async () => {
  expect(() => createCluster({ preset: 'big' })).toThrow('unknown preset "big"');
  expect(() => createCluster({ seed: 1.5 })).toThrow('seed must be a whole number');
  const cluster = createCluster({ preset: 'bare' });
  expect(() => cluster.list('pods')).toThrow('unknown kind "pods"');
  for (const seconds of [-1, Number.NaN, 1e20])
    await expect(cluster.advance(seconds)).rejects.toThrow('cannot advance');
  await expect(cluster.why('nope')).rejects.toThrow('pods "nope" not found');
  expect((await cluster.run('echo on')).stdout).toBe('on\n');
});
