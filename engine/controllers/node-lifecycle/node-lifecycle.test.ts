import { describe, expect, test } from 'vitest';
import { createCluster } from '../../cluster/presets.ts';
import { testKubectl } from '../../kubectl/testing.ts';

const taints = ({ store }, name) =>
  (store.get('Node', name).spec.taints ?? []).map(({ key, effect }) => `${key.split('/').at(-1)}:${effect}`);
const isEvicting = (cluster, name) => taints(cluster, name).includes('unreachable:NoExecute');

function secondsUntil({ sim }, done) {
  const start = sim.now;
  return sim.runUntil(done, 3_600_000) ? (sim.now - start) / 1000 : undefined;
}

function addPod(cluster, name, tolerations) {
  const spec = { nodeName: 'node01', tolerations, containers: [{ name: 'app', image: 'nginx' }] };
  cluster.api.create({ kind: 'Pod', metadata: { name, namespace: 'default' }, spec });
  cluster.sim.advance(2000);
  return () => {
    const pod = cluster.store.get('Pod', name, 'default');
    return !pod || Boolean(pod.metadata.deletionTimestamp);
  };
}

describe('a silent node', () => {
  test.each([0, 1, 3, 6, 9])(
    'is noticed in 40 to 55 s, tainted at once, and emptied 300 s after that (phase %i)',
    (phase) => {
      const cluster = createCluster('bare');
      const isEvicted = addPod(cluster, 'web');
      cluster.sim.advance(phase * 1000);
      cluster.machines.setConnected('node01', false);
      const noticed = secondsUntil(cluster, () => taints(cluster, 'node01').includes('unreachable:NoSchedule'));
      expect(noticed).toBeGreaterThanOrEqual(40);
      expect(noticed).toBeLessThanOrEqual(55);
      expect(secondsUntil(cluster, () => isEvicting(cluster, 'node01'))).toBe(0);
      expect(secondsUntil(cluster, isEvicted)).toBe(300);
    },
  );

  test('that returns in time keeps its pods', () => {
    const cluster = createCluster('bare');
    const isEvicted = addPod(cluster, 'web');
    cluster.machines.setConnected('node01', false);
    cluster.sim.advance(200_000);
    cluster.machines.setConnected('node01', true);
    expect(secondsUntil(cluster, isEvicted)).toBeUndefined();
    expect(taints(cluster, 'node01')).toEqual([]);
  });

  test('gives up its terminating pods once it is marked out of service', async () => {
    const cluster = createCluster('bare');
    addPod(cluster, 'web');
    cluster.machines.setConnected('node01', false);
    cluster.sim.advance(60_000);
    await testKubectl(cluster)('taint node node01 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute');
    expect(secondsUntil(cluster, () => !cluster.store.get('Pod', 'web', 'default'))).toBeLessThanOrEqual(20);
  });
});

describe('when nodes of one zone fail together', () => {
  function fail(down, total) {
    const cluster = createCluster('empty');
    const names = Array.from({ length: total }, (_, i) => `n${i}`);
    for (const name of names) cluster.api.create({ kind: 'Node', metadata: { name } });
    cluster.sim.advance(20_000);
    for (const name of names.slice(0, down)) cluster.machines.setConnected(name, false);
    const whenTainted = (count) =>
      secondsUntil(cluster, () => names.filter((name) => isEvicting(cluster, name)).length >= count);
    return [whenTainted(1), whenTainted(2)];
  }

  test('one is tainted every ten seconds', () => expect(fail(2, 3)[1]).toBe(10));
  test('a small zone that is mostly down evicts nothing', () => expect(fail(3, 4)).toEqual([undefined, undefined]));
  test('a large one slows to one in a hundred seconds', () => expect(fail(40, 60)[1]).toBe(100));
  test('a cluster that is all down evicts nothing', () => expect(fail(2, 2)).toEqual([undefined, undefined]));
});

describe('a NoExecute taint', () => {
  const toleration = (key, tolerationSeconds) => ({ key, operator: 'Exists', effect: 'NoExecute', tolerationSeconds });

  test.each([
    ['evicts at once if one taint is not tolerated', [toleration('a')], 0],
    ['evicts after the shortest time limit', [toleration('a', 90), toleration('b', 30)], 30],
    ['counts only the first toleration that matches', [toleration('a', 90), toleration('a', 5), toleration('b')], 90],
    ['never evicts without a time limit', [toleration('a'), toleration('b')], undefined],
  ])('%s', async (_, tolerations, seconds) => {
    const cluster = createCluster('bare');
    const isEvicted = addPod(cluster, 'web', tolerations);
    await testKubectl(cluster)('taint node node01 a:NoExecute b:NoExecute');
    expect(secondsUntil(cluster, isEvicted)).toBe(seconds);
  });
});

test('the pods of a deleted node are collected within a minute', async () => {
  const cluster = createCluster('bare');
  const isGone = addPod(cluster, 'web');
  await testKubectl(cluster)('delete node node01');
  expect(secondsUntil(cluster, isGone)).toBe(50);
});
